<bulletml type="vertical">
  <!-- Two spirals against each other, at full power. -->
  <action label="top">
    <repeat><times>60</times><action>
      <fire>
        <direction type="sequence">67</direction>
        <speed>1.4+$rank*0.7</speed>
        <bullet label="red"/>
      </fire>
      <repeat><times>5</times><action>
        <fire>
          <direction type="sequence">60</direction>
          <speed>1.4+$rank*0.7</speed>
          <bullet label="red"/>
        </fire>
      </action></repeat>
      <wait>13-$rank*7</wait>
    </action></repeat>
  </action>
  <action label="top-counter">
    <repeat><times>60</times><action>
      <fire>
        <direction type="sequence">43.5</direction>
        <speed>1.1+$rank*0.6</speed>
        <bullet label="orange"/>
      </fire>
      <repeat><times>6</times><action>
        <fire>
          <direction type="sequence">360/7</direction>
          <speed>1.1+$rank*0.6</speed>
          <bullet label="orange"/>
        </fire>
      </action></repeat>
      <wait>13-$rank*7</wait>
    </action></repeat>
  </action>
  <action label="top-aim">
    <repeat><times>4</times><action>
      <wait>150-$rank*70</wait>
      <fire>
        <direction type="aim">0</direction>
        <speed>1.7+$rank*0.5</speed>
        <bullet label="yellow"/>
      </fire>
      <repeat><times>3</times><action>
        <fire>
          <direction type="sequence">0</direction>
          <speed type="sequence">0.15</speed>
          <bullet label="yellow"/>
        </fire>
      </action></repeat>
    </action></repeat>
  </action>
</bulletml>
