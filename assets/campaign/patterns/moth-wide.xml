<bulletml type="vertical">
  <!-- An even fan, which hits only a ship that moves, then an odd one. -->
  <action label="top">
    <repeat><times>1+$rank*1.6</times><action>
      <fire>
        <direction type="aim">-27</direction>
        <speed>1.3+$rank*0.7</speed>
        <bullet label="violet"/>
      </fire>
      <repeat><times>3</times><action>
        <fire>
          <direction type="sequence">18</direction>
          <speed>1.3+$rank*0.7</speed>
          <bullet label="violet"/>
        </fire>
      </action></repeat>
      <wait>14</wait>
      <fire>
        <direction type="aim">-36</direction>
        <speed>1.3+$rank*0.7</speed>
        <bullet label="pink"/>
      </fire>
      <repeat><times>4</times><action>
        <fire>
          <direction type="sequence">18</direction>
          <speed>1.3+$rank*0.7</speed>
          <bullet label="pink"/>
        </fire>
      </action></repeat>
      <wait>14</wait>
    </action></repeat>
    <wait>50-$rank*40</wait>
  </action>
</bulletml>
