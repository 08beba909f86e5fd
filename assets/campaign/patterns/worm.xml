<bulletml type="vertical">
  <!-- The head spits a short line. -->
  <action label="top">
    <fire>
      <direction type="aim">0</direction>
      <speed>1.4+$rank*0.6</speed>
      <bullet label="green"/>
    </fire>
    <repeat><times>1</times><action>
      <fire>
        <direction type="sequence">0</direction>
        <speed type="sequence">0.15</speed>
        <bullet label="green"/>
      </fire>
    </action></repeat>
    <repeat><times>1+$rank*3</times><action>
      <fire>
        <direction type="sequence">0</direction>
        <speed type="sequence">0.15</speed>
        <bullet label="green"/>
      </fire>
    </action></repeat>
    <wait>40-$rank*30</wait>
  </action>
</bulletml>
