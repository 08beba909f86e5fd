<bulletml type="vertical">
  <!-- A good one to edit first: try other numbers. Directions are degrees, waits are sixtieths
       of a second, and $rank is the slider. -->
  <action label="top">
    <repeat><times>6</times><action>
      <fire>
        <direction type="aim">-28</direction>
        <speed>1+$rank</speed>
        <bullet label="pink"/>
      </fire>
      <repeat><times>4</times><action>
        <fire>
          <direction type="sequence">14</direction>
          <speed>1+$rank</speed>
          <bullet label="pink"/>
        </fire>
      </action></repeat>
      <wait>30</wait>
      <fire>
        <direction type="aim">-21</direction>
        <speed>1+$rank</speed>
        <bullet label="yellow"/>
      </fire>
      <repeat><times>3</times><action>
        <fire>
          <direction type="sequence">14</direction>
          <speed>1+$rank</speed>
          <bullet label="yellow"/>
        </fire>
      </action></repeat>
      <wait>30</wait>
    </action></repeat>
  </action>
</bulletml>
