<bulletml type="vertical">
  <!-- Balls of fluff roll down, turning as they come: a circle, carried along by accel. -->
  <action label="top">
    <actionRef label="ball"><param>$rand*1.2-0.6</param></actionRef>
    <wait>34-$rank*18</wait>
    <actionRef label="ball"><param>$rand*2-1</param></actionRef>
    <wait>34-$rank*18</wait>
    <fire>
      <direction type="aim">-18</direction>
      <speed>1.4+$rank*0.7</speed>
      <bullet label="pink"/>
    </fire>
    <repeat><times>2</times><action>
      <fire>
        <direction type="sequence">18</direction>
        <speed>1.4+$rank*0.7</speed>
        <bullet label="pink"/>
      </fire>
    </action></repeat>
  </action>
  <action label="ball">
    <fire>
      <direction type="absolute">$rand*40</direction>
      <speed>0.75</speed>
      <bulletRef label="orange-fluff"><param>$1</param></bulletRef>
    </fire>
    <repeat><times>7+$rank*6</times><action>
      <fire>
        <direction type="sequence">360/(8+$rank*6-$rank*6%1)</direction>
        <speed>0.75</speed>
        <bulletRef label="orange-fluff"><param>$1</param></bulletRef>
      </fire>
    </action></repeat>
  </action>
  <bullet label="orange-fluff">
    <action>
      <accel>
        <horizontal>$1</horizontal>
        <vertical>1.2+$rank*0.4</vertical>
        <term>20</term>
      </accel>
      <wait>28</wait>
      <changeDirection><direction type="relative">90</direction><term>1</term></changeDirection>
      <wait>1</wait>
      <changeDirection>
        <direction type="sequence">2</direction>
        <term>900</term>
      </changeDirection>
    </action>
  </bullet>
</bulletml>
