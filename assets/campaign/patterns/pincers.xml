<bulletml type="vertical">
  <!-- Two claws curve in on where the ship was. Stay between them, or get out early. -->
  <action label="top">
    <repeat><times>2</times><action>
      <actionRef label="claw"><param>1</param></actionRef>
      <wait>50-$rank*25</wait>
      <fire>
        <direction type="aim">-40</direction>
        <speed>1.3+$rank*0.6</speed>
        <bullet label="yellow"/>
      </fire>
      <repeat><times>4</times><action>
        <fire>
          <direction type="sequence">20</direction>
          <speed>1.3+$rank*0.6</speed>
          <bullet label="yellow"/>
        </fire>
      </action></repeat>
      <wait>40-$rank*20</wait>
    </action></repeat>
  </action>
  <action label="top-left">
    <repeat><times>2</times><action>
      <actionRef label="claw"><param>-1</param></actionRef>
      <wait>50-$rank*25</wait>
      <wait>40-$rank*20</wait>
    </action></repeat>
  </action>
  <action label="claw">
    <fire>
      <direction type="aim">52*$1</direction>
      <speed>1.7+$rank*0.5</speed>
      <bulletRef label="orange-claw"><param>$1</param></bulletRef>
    </fire>
    <repeat><times>5+$rank*5</times><action>
      <wait>5</wait>
      <fire>
        <direction type="sequence">-1.5*$1</direction>
        <speed type="sequence">0</speed>
        <bulletRef label="orange-claw"><param>$1</param></bulletRef>
      </fire>
    </action></repeat>
  </action>
  <bullet label="orange-claw">
    <action>
      <changeDirection>
        <direction type="sequence">-0.75*$1</direction>
        <term>100</term>
      </changeDirection>
    </action>
  </bullet>
</bulletml>
