<bulletml type="vertical">
  <!-- Rings, each in the gaps of the last. -->
  <action label="top">
    <repeat><times>2+$rank*2.5</times><action>
      <fire>
        <direction type="aim">$rand*20</direction>
        <speed>1.1+$rank*0.6</speed>
        <bullet label="violet"/>
      </fire>
      <repeat><times>11+$rank*14</times><action>
        <fire>
          <direction type="sequence">360/(12+$rank*14-$rank*14%1)</direction>
          <speed>1.1+$rank*0.6</speed>
          <bullet label="violet"/>
        </fire>
      </action></repeat>
      <wait>26-$rank*10</wait>
    </action></repeat>
    <wait>30-$rank*20</wait>
  </action>
</bulletml>
