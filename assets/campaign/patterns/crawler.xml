<bulletml type="vertical">
  <!-- A sweep across the ship. -->
  <action label="top">
    <fire>
      <direction type="aim">-36</direction>
      <speed>1.3+$rank*0.7</speed>
      <bullet label="green"/>
    </fire>
    <repeat><times>5+$rank*7</times><action>
      <wait>4</wait>
      <fire>
        <direction type="sequence">72/(5+$rank*7)</direction>
        <speed type="sequence">0</speed>
        <bullet label="green"/>
      </fire>
    </action></repeat>
    <wait>30-$rank*20</wait>
  </action>
</bulletml>
