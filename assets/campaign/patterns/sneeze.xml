<bulletml type="vertical">
  <!-- Ah... ah... a cloud of dust, straight at the ship. -->
  <action label="top">
    <repeat><times>2</times><action>
      <fire>
        <direction type="absolute">$rand*360</direction>
        <speed>0.9+$rank*0.4</speed>
        <bullet label="yellow"/>
      </fire>
      <repeat><times>11+$rank*14</times><action>
        <fire>
          <direction type="sequence">360/(12+$rank*14-$rank*14%1)</direction>
          <speed>0.9+$rank*0.4</speed>
          <bullet label="yellow"/>
        </fire>
      </action></repeat>
      <wait>26-$rank*8</wait>
    </action></repeat>
    <repeat><times>18+$rank*34</times><action>
      <fire>
        <direction type="aim">$rand*80-40</direction>
        <speed>0.9+$rand*(0.9+$rank*0.9)</speed>
        <bullet label="pink"/>
      </fire>
    </action></repeat>
    <wait>50-$rank*20</wait>
  </action>
</bulletml>
