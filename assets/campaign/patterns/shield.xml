<bulletml type="vertical">
  <!-- It stays open for as long as this lasts. -->
  <action label="top">
    <repeat><times>3</times><action>
      <fire>
        <direction type="aim">-7</direction>
        <speed>1.4+$rank*0.7</speed>
        <bullet label="green"/>
      </fire>
      <fire>
        <direction type="sequence">14</direction>
        <speed>1.4+$rank*0.7</speed>
        <bullet label="green"/>
      </fire>
      <repeat><times>1+$rank*2</times><action>
        <wait>5</wait>
        <fire>
          <direction type="aim">0</direction>
          <speed>1.6+$rank*0.8</speed>
          <bullet label="green"/>
        </fire>
      </action></repeat>
      <wait>20</wait>
    </action></repeat>
  </action>
</bulletml>
