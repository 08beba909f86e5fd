<bulletml type="vertical">
  <!-- Rows are pushed on to a stack and popped in the other order, each straight at the ship. -->
  <action label="top">
    <actionRef label="push"><param>3.4</param><param>130</param></actionRef>
    <actionRef label="push"><param>2.7</param><param>95</param></actionRef>
    <actionRef label="push"><param>2</param><param>60</param></actionRef>
    <wait>60-$rank*50</wait>
    <fire>
      <direction type="absolute">$rand*360</direction>
      <speed>1.1+$rank*0.4</speed>
      <bullet label="violet"/>
    </fire>
    <repeat><times>17+$rank*26</times><action>
      <fire>
        <direction type="sequence">360/(18+$rank*26-$rank*26%1)</direction>
        <speed>1.1+$rank*0.4</speed>
        <bullet label="violet"/>
      </fire>
    </action></repeat>
    <wait>40-$rank*25</wait>
  </action>
  <action label="push">
    <fire>
      <direction type="absolute">100</direction>
      <speed>$1</speed>
      <bulletRef label="orange-frame"><param>$2</param></bulletRef>
    </fire>
    <repeat><times>8+$rank*9</times><action>
      <fire>
        <direction type="sequence">160/(8+$rank*9)</direction>
        <speed>$1</speed>
        <bulletRef label="orange-frame"><param>$2</param></bulletRef>
      </fire>
    </action></repeat>
    <wait>14</wait>
  </action>
  <bullet label="orange-frame">
    <action>
      <changeSpeed><speed>0</speed><term>45</term></changeSpeed>
      <wait>$1</wait>
      <changeDirection>
        <direction type="aim">$rand*70-35</direction>
        <term>1</term>
      </changeDirection>
      <wait>1</wait>
      <changeSpeed><speed>1.4+$rank*0.6</speed><term>30</term></changeSpeed>
    </action>
  </bullet>
</bulletml>
