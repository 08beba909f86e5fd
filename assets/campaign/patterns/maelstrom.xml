<bulletml type="vertical">
  <!-- Everything curves, and half of it the other way. -->
  <action label="top">
    <repeat><times>30</times><action>
      <fire>
        <direction type="sequence">52</direction>
        <speed>1.4+$rank*0.7</speed>
        <bulletRef label="violet-swirl"><param>1</param></bulletRef>
      </fire>
      <repeat><times>7</times><action>
        <fire>
          <direction type="sequence">45</direction>
          <speed>1.4+$rank*0.7</speed>
          <bulletRef label="violet-swirl"><param>1</param></bulletRef>
        </fire>
      </action></repeat>
      <wait>12-$rank*6</wait>
    </action></repeat>
  </action>
  <action label="top-counter">
    <repeat><times>6</times><action>
      <fire>
        <direction type="aim">0</direction>
        <speed>1+$rank*0.4</speed>
        <bulletRef label="pink-swirl"><param>-1</param></bulletRef>
      </fire>
      <repeat><times>13+$rank*16</times><action>
        <fire>
          <direction type="sequence">360/(14+$rank*16-$rank*16%1)</direction>
          <speed>1+$rank*0.4</speed>
          <bulletRef label="pink-swirl"><param>-1</param></bulletRef>
        </fire>
      </action></repeat>
      <wait>60-$rank*30</wait>
    </action></repeat>
  </action>
  <bullet label="violet-swirl">
    <action>
      <changeDirection>
        <direction type="sequence">0.8*$1</direction>
        <term>80</term>
      </changeDirection>
    </action>
  </bullet>
  <bullet label="pink-swirl">
    <action>
      <changeDirection>
        <direction type="sequence">0.8*$1</direction>
        <term>80</term>
      </changeDirection>
    </action>
  </bullet>
</bulletml>
