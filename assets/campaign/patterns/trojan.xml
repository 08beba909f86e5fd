<bulletml type="vertical">
  <!-- Broadsides cover the gnats as they leave. -->
  <action label="top">
    <repeat><times>1+$rank*2.5</times><action>
      <fire>
        <direction type="aim">-55</direction>
        <speed>1.1+$rank*0.6</speed>
        <bullet label="yellow"/>
      </fire>
      <repeat><times>5</times><action>
        <fire>
          <direction type="sequence">22</direction>
          <speed>1.1+$rank*0.6</speed>
          <bullet label="yellow"/>
        </fire>
      </action></repeat>
      <wait>20</wait>
    </action></repeat>
    <wait>30</wait>
  </action>
</bulletml>
