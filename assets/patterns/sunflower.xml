<bulletml type="vertical">
  <!-- 137.5 degrees is the angle that real sunflowers use. The spirals that you see are never
       fired as spirals. -->
  <action label="top">
    <repeat><times>200</times><action>
      <fire>
        <direction type="sequence">137.508</direction>
        <speed>0.7</speed>
        <bullet label="yellow"/>
      </fire>
      <wait>2-$rank</wait>
      <fire>
        <direction type="sequence">137.508</direction>
        <speed>0.7</speed>
        <bullet label="yellow"/>
      </fire>
      <fire>
        <direction type="sequence">137.508</direction>
        <speed>0.7</speed>
        <bullet label="orange"/>
      </fire>
      <wait>3-$rank</wait>
    </action></repeat>
  </action>
</bulletml>
