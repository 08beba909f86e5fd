<bulletml type="vertical">
  <!-- A wing is a row of feathers of growing speed, swept through half a turn. -->
  <action label="top">
    <repeat><times>3</times><action>
      <actionRef label="beat"><param>1</param></actionRef>
      <wait>20</wait>
    </action></repeat>
  </action>
  <action label="top-left">
    <repeat><times>3</times><action>
      <actionRef label="beat"><param>-1</param></actionRef>
      <wait>20</wait>
    </action></repeat>
  </action>
  <action label="top-tail">
    <repeat><times>6</times><action>
      <wait>45</wait>
      <fire><direction type="aim">0</direction><speed>1.6</speed><bullet label="red"/></fire>
      <repeat><times>6</times><action>
        <fire>
          <direction type="sequence">0</direction>
          <speed type="sequence">0.16</speed>
          <bullet label="red"/>
        </fire>
      </action></repeat>
      <wait>17</wait>
    </action></repeat>
  </action>
  <action label="beat">
    <fire>
      <direction type="absolute">20*$1</direction>
      <speed>1</speed>
      <bullet label="red"/>
    </fire>
    <repeat><times>26</times><action>
      <fire>
        <direction type="sequence">5.7*$1</direction>
        <speed>0.9</speed>
        <bulletRef label="red-feather"><param>$1</param></bulletRef>
      </fire>
      <fire>
        <direction type="sequence">0</direction>
        <speed>1.3</speed>
        <bulletRef label="orange-feather"><param>$1</param></bulletRef>
      </fire>
      <fire>
        <direction type="sequence">0</direction>
        <speed>1.7</speed>
        <bulletRef label="orange-feather"><param>$1</param></bulletRef>
      </fire>
      <fire>
        <direction type="sequence">0</direction>
        <speed>2+$rank*0.6</speed>
        <bulletRef label="yellow-feather"><param>$1</param></bulletRef>
      </fire>
      <wait>4</wait>
    </action></repeat>
  </action>
  <bullet label="red-feather">
    <action>
      <changeDirection>
        <direction type="sequence">0.45*$1</direction>
        <term>70</term>
      </changeDirection>
    </action>
  </bullet>
  <bullet label="orange-feather">
    <action>
      <changeDirection>
        <direction type="sequence">0.45*$1</direction>
        <term>70</term>
      </changeDirection>
    </action>
  </bullet>
  <bullet label="yellow-feather">
    <action>
      <changeDirection>
        <direction type="sequence">0.45*$1</direction>
        <term>70</term>
      </changeDirection>
    </action>
  </bullet>
</bulletml>
