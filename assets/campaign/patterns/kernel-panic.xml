<bulletml type="vertical">
  <!-- Everything that is left, all at once. -->
  <action label="top">
    <repeat><times>40</times><action>
      <fire>
        <direction type="sequence">46</direction>
        <speed>1.3+$rank*0.7</speed>
        <bulletRef label="pink-petal"><param>1</param></bulletRef>
      </fire>
      <repeat><times>8</times><action>
        <fire>
          <direction type="sequence">40</direction>
          <speed>1.3+$rank*0.7</speed>
          <bulletRef label="pink-petal"><param>1</param></bulletRef>
        </fire>
      </action></repeat>
      <wait>15-$rank*7</wait>
    </action></repeat>
  </action>
  <action label="top-counter">
    <repeat><times>40</times><action>
      <fire>
        <direction type="sequence">34</direction>
        <speed>1.3+$rank*0.7</speed>
        <bulletRef label="violet-petal"><param>-1</param></bulletRef>
      </fire>
      <repeat><times>8</times><action>
        <fire>
          <direction type="sequence">40</direction>
          <speed>1.3+$rank*0.7</speed>
          <bulletRef label="violet-petal"><param>-1</param></bulletRef>
        </fire>
      </action></repeat>
      <wait>15-$rank*7</wait>
    </action></repeat>
  </action>
  <action label="top-pulse">
    <repeat><times>5</times><action>
      <wait>120-$rank*56</wait>
      <fire>
        <direction type="aim">0</direction>
        <speed>0.9+$rank*0.3</speed>
        <bullet label="yellow"/>
      </fire>
      <repeat><times>17+$rank*26</times><action>
        <fire>
          <direction type="sequence">360/(18+$rank*26-$rank*26%1)</direction>
          <speed>0.9+$rank*0.3</speed>
          <bullet label="yellow"/>
        </fire>
      </action></repeat>
      <fire>
        <direction type="aim">0</direction>
        <speed>1.9+$rank*0.5</speed>
        <bullet label="red"/>
      </fire>
      <repeat><times>2</times><action>
        <fire>
          <direction type="sequence">0</direction>
          <speed type="sequence">0.2</speed>
          <bullet label="red"/>
        </fire>
      </action></repeat>
    </action></repeat>
  </action>
  <bullet label="pink-petal">
    <action>
      <changeDirection>
        <direction type="sequence">-0.7*$1</direction>
        <term>70</term>
      </changeDirection>
    </action>
  </bullet>
  <bullet label="violet-petal">
    <action>
      <changeDirection>
        <direction type="sequence">-0.7*$1</direction>
        <term>70</term>
      </changeDirection>
    </action>
  </bullet>
</bulletml>
