<bulletml type="vertical">
  <!-- The speed passes through zero and goes on falling, so the ring turns inside out. -->
  <action label="top">
    <repeat><times>4</times><action>
      <fire>
        <direction type="absolute">0</direction>
        <speed>2.4</speed>
        <bulletRef label="orange-wing"><param>1</param></bulletRef>
      </fire>
      <repeat><times>23+$rank*20</times><action>
        <fire>
          <direction type="sequence">360/(24+$rank*20-$rank*20%1)</direction>
          <speed>2.4</speed>
          <bulletRef label="orange-wing"><param>1</param></bulletRef>
        </fire>
      </action></repeat>
      <wait>24</wait>
      <fire>
        <direction type="absolute">0</direction>
        <speed>2.4</speed>
        <bulletRef label="yellow-wing"><param>-1</param></bulletRef>
      </fire>
      <repeat><times>23+$rank*20</times><action>
        <fire>
          <direction type="sequence">360/(24+$rank*20-$rank*20%1)</direction>
          <speed>2.4</speed>
          <bulletRef label="yellow-wing"><param>-1</param></bulletRef>
        </fire>
      </action></repeat>
      <wait>70</wait>
    </action></repeat>
  </action>
  <bullet label="orange-wing">
    <action><actionRef label="return"><param>$1</param></actionRef></action>
  </bullet>
  <bullet label="yellow-wing">
    <action><actionRef label="return"><param>$1</param></actionRef></action>
  </bullet>
  <action label="return">
    <changeSpeed><speed>-1.4</speed><term>150</term></changeSpeed>
    <changeDirection>
      <direction type="sequence">0.4*$1</direction>
      <term>150</term>
    </changeDirection>
  </action>
</bulletml>
