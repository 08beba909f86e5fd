<bulletml type="vertical">
  <!-- It breathes out, in, and then out through its own middle. -->
  <action label="top">
    <fire>
      <direction type="aim">0</direction>
      <speed>2.4</speed>
      <bulletRef label="orange-breath"><param>1</param></bulletRef>
    </fire>
    <repeat><times>19+$rank*24</times><action>
      <fire>
        <direction type="sequence">360/(20+$rank*24-$rank*24%1)</direction>
        <speed>2.4</speed>
        <bulletRef label="orange-breath"><param>1</param></bulletRef>
      </fire>
    </action></repeat>
    <wait>30-$rank*13</wait>
    <fire>
      <direction type="aim">4</direction>
      <speed>2.4</speed>
      <bulletRef label="yellow-breath"><param>-1</param></bulletRef>
    </fire>
    <repeat><times>19+$rank*24</times><action>
      <fire>
        <direction type="sequence">360/(20+$rank*24-$rank*24%1)</direction>
        <speed>2.4</speed>
        <bulletRef label="yellow-breath"><param>-1</param></bulletRef>
      </fire>
    </action></repeat>
    <wait>30-$rank*13</wait>
    <fire>
      <direction type="aim">-9</direction>
      <speed>1.5+$rank*0.7</speed>
      <bullet label="red"/>
    </fire>
    <repeat><times>2</times><action>
      <fire>
        <direction type="sequence">9</direction>
        <speed>1.5+$rank*0.7</speed>
        <bullet label="red"/>
      </fire>
    </action></repeat>
  </action>
  <bullet label="orange-breath">
    <action>
      <changeSpeed><speed>-1.3-$rank*0.5</speed><term>110</term></changeSpeed>
      <changeDirection>
        <direction type="sequence">0.3*$1</direction>
        <term>110</term>
      </changeDirection>
    </action>
  </bullet>
  <bullet label="yellow-breath">
    <action>
      <changeSpeed><speed>-1.3-$rank*0.5</speed><term>110</term></changeSpeed>
      <changeDirection>
        <direction type="sequence">0.3*$1</direction>
        <term>110</term>
      </changeDirection>
    </action>
  </bullet>
</bulletml>
