<bulletml type="vertical">
  <!-- A burst at where the ship was. -->
  <action label="top">
    <fire>
      <direction type="aim">0</direction>
      <speed>1.6+$rank*0.9</speed>
      <bullet label="yellow"/>
    </fire>
    <repeat><times>1+$rank*4</times><action>
      <wait>6</wait>
      <fire>
        <direction type="sequence">0</direction>
        <speed type="sequence">0</speed>
        <bullet label="yellow"/>
      </fire>
    </action></repeat>
    <wait>40-$rank*30</wait>
  </action>
</bulletml>
