<bulletml type="vertical">
  <!-- The rings move in steps: out, round, out, round. -->
  <action label="top">
    <repeat><times>4</times><action>
      <fire>
        <direction type="absolute">0</direction>
        <speed>0</speed>
        <bulletRef label="yellow-tooth"><param>1</param></bulletRef>
      </fire>
      <repeat><times>23+$rank*18</times><action>
        <fire>
          <direction type="sequence">360/(24+$rank*18-$rank*18%1)</direction>
          <speed>0</speed>
          <bulletRef label="yellow-tooth"><param>1</param></bulletRef>
        </fire>
      </action></repeat>
      <wait>48</wait>
      <fire>
        <direction type="absolute">0</direction>
        <speed>0</speed>
        <bulletRef label="orange-tooth"><param>-1</param></bulletRef>
      </fire>
      <repeat><times>23+$rank*18</times><action>
        <fire>
          <direction type="sequence">360/(24+$rank*18-$rank*18%1)</direction>
          <speed>0</speed>
          <bulletRef label="orange-tooth"><param>-1</param></bulletRef>
        </fire>
      </action></repeat>
      <wait>48</wait>
    </action></repeat>
  </action>
  <action label="top-hand">
    <repeat><times>12</times><action>
      <fire>
        <direction type="sequence">30</direction>
        <speed>1</speed>
        <bullet label="red"/>
      </fire>
      <repeat><times>7</times><action>
        <fire>
          <direction type="sequence">0</direction>
          <speed type="sequence">0.2</speed>
          <bullet label="red"/>
        </fire>
      </action></repeat>
      <wait>32</wait>
    </action></repeat>
  </action>
  <bullet label="yellow-tooth">
    <action><actionRef label="step"><param>$1</param></actionRef></action>
  </bullet>
  <bullet label="orange-tooth">
    <action><actionRef label="step"><param>$1</param></actionRef></action>
  </bullet>
  <action label="step">
    <repeat><times>14</times><action>
      <changeSpeed><speed>3</speed><term>1</term></changeSpeed>
      <wait>2</wait>
      <changeSpeed><speed>0</speed><term>20</term></changeSpeed>
      <wait>22</wait>
      <changeDirection>
        <direction type="relative">70*$1</direction>
        <term>1</term>
      </changeDirection>
      <changeSpeed><speed>1.6</speed><term>1</term></changeSpeed>
      <wait>2</wait>
      <changeSpeed><speed>0</speed><term>16</term></changeSpeed>
      <wait>20</wait>
      <changeDirection>
        <direction type="relative">-70*$1</direction>
        <term>1</term>
      </changeDirection>
      <wait>2</wait>
    </action></repeat>
  </action>
</bulletml>
