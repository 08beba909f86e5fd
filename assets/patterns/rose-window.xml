<bulletml type="vertical">
  <!-- Pens circle in both directions and leave glass behind, which then falls outward. -->
  <action label="top">
    <fire>
      <direction type="absolute">0</direction>
      <speed>2.2</speed>
      <bulletRef label="yellow-pen"><param>1</param></bulletRef>
    </fire>
    <repeat><times>5</times><action>
      <fire>
        <direction type="sequence">60</direction>
        <speed>2.2</speed>
        <bulletRef label="yellow-pen"><param>1</param></bulletRef>
      </fire>
    </action></repeat>
    <fire>
      <direction type="absolute">0</direction>
      <speed>2.2</speed>
      <bulletRef label="yellow-pen"><param>-1</param></bulletRef>
    </fire>
    <repeat><times>5</times><action>
      <fire>
        <direction type="sequence">60</direction>
        <speed>2.2</speed>
        <bulletRef label="yellow-pen"><param>-1</param></bulletRef>
      </fire>
    </action></repeat>
    <wait>330-$rank*130</wait>
  </action>
  <bullet label="yellow-pen">
    <action>
      <changeDirection>
        <direction type="sequence">2*$1</direction>
        <term>90</term>
      </changeDirection>
      <repeat><times>15</times><action>
        <wait>3</wait>
        <fire>
          <direction type="relative">0</direction>
          <speed>0</speed>
          <bulletRef label="red-glass"/>
        </fire>
      </action></repeat>
      <repeat><times>15</times><action>
        <wait>3</wait>
        <fire>
          <direction type="relative">-90*$1</direction>
          <speed>0</speed>
          <bulletRef label="violet-glass"/>
        </fire>
      </action></repeat>
      <vanish/>
    </action>
  </bullet>
  <bullet label="red-glass">
    <action>
      <wait>110</wait>
      <changeSpeed><speed>1.1</speed><term>90</term></changeSpeed>
    </action>
  </bullet>
  <bullet label="violet-glass">
    <action>
      <wait>90</wait>
      <changeSpeed><speed>1.3</speed><term>90</term></changeSpeed>
    </action>
  </bullet>
</bulletml>
