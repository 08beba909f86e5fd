<bulletml type="vertical">
  <!-- One ring, with a slower one inside it. -->
  <action label="top">
    <fire>
      <direction type="aim">0</direction>
      <speed>1.3+$rank*0.6</speed>
      <bullet label="red"/>
    </fire>
    <repeat><times>9+$rank*12</times><action>
      <fire>
        <direction type="sequence">360/(10+$rank*12-$rank*12%1)</direction>
        <speed>1.3+$rank*0.6</speed>
        <bullet label="red"/>
      </fire>
    </action></repeat>
    <fire>
      <direction type="aim">15</direction>
      <speed>0.9+$rank*0.4</speed>
      <bullet label="orange"/>
    </fire>
    <repeat><times>4+$rank*12</times><action>
      <fire>
        <direction type="sequence">360/(5+$rank*12-$rank*12%1)</direction>
        <speed>0.9+$rank*0.4</speed>
        <bullet label="orange"/>
      </fire>
    </action></repeat>
  </action>
</bulletml>
