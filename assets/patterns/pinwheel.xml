<bulletml type="vertical">
  <!-- A sequence direction adds to the last one, so a little more than a quarter turn makes the
       arms wind. -->
  <action label="top">
    <repeat><times>90</times><action>
      <fire>
        <direction type="sequence">97</direction>
        <speed>1+$rank*0.5</speed>
        <bullet label="pink"/>
      </fire>
      <fire>
        <direction type="sequence">90</direction>
        <speed type="sequence">0</speed>
        <bullet label="yellow"/>
      </fire>
      <fire>
        <direction type="sequence">90</direction>
        <speed type="sequence">0</speed>
        <bullet label="green"/>
      </fire>
      <fire>
        <direction type="sequence">90</direction>
        <speed type="sequence">0</speed>
        <bullet label="orange"/>
      </fire>
      <wait>8-$rank*4</wait>
    </action></repeat>
  </action>
</bulletml>
