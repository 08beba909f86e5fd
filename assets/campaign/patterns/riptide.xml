<bulletml type="vertical">
  <!-- Wave after wave, swaying from side to side. -->
  <action label="top">
    <actionRef label="wave"><param>1</param></actionRef>
    <wait>42-$rank*21</wait>
    <actionRef label="wave"><param>-1</param></actionRef>
    <wait>42-$rank*21</wait>
    <fire>
      <direction type="aim">0</direction>
      <speed>1.8+$rank*0.6</speed>
      <bullet label="red"/>
    </fire>
  </action>
  <action label="wave">
    <fire>
      <direction type="absolute">95+$rand*8</direction>
      <speed>1.2+$rank*0.4</speed>
      <bulletRef label="green-foam"><param>$1</param></bulletRef>
    </fire>
    <repeat><times>16+$rank*12</times><action>
      <fire>
        <direction type="sequence">170/(16+$rank*12)</direction>
        <speed type="sequence">0</speed>
        <bulletRef label="green-foam"><param>$1</param></bulletRef>
      </fire>
    </action></repeat>
  </action>
  <bullet label="green-foam">
    <action>
      <accel><horizontal>0.5*$1</horizontal><term>25</term></accel>
      <wait>25</wait>
      <repeat><times>4</times><action>
        <accel><horizontal>-0.5*$1</horizontal><term>55</term></accel>
        <wait>55</wait>
        <accel><horizontal>0.5*$1</horizontal><term>55</term></accel>
        <wait>55</wait>
      </action></repeat>
    </action>
  </bullet>
</bulletml>
