<bulletml type="vertical">
  <!-- A steady turn at a steady speed is a circle. -->
  <action label="top">
    <fire>
      <direction type="absolute">0</direction>
      <speed>2</speed>
      <bulletRef label="yellow-horse"/>
    </fire>
    <repeat><times>5</times><action>
      <fire>
        <direction type="sequence">60</direction>
        <speed>2</speed>
        <bulletRef label="yellow-horse"/>
      </fire>
    </action></repeat>
    <wait>420</wait>
  </action>
  <bullet label="yellow-horse">
    <action>
      <wait>28</wait>
      <changeDirection><direction type="relative">90</direction><term>1</term></changeDirection>
      <wait>1</wait>
      <changeSpeed><speed>1.1</speed><term>1</term></changeSpeed>
      <changeDirection>
        <direction type="sequence">1.12</direction>
        <term>400</term>
      </changeDirection>
      <repeat><times>24+$rank*24</times><action>
        <wait>380/(24+$rank*24)</wait>
        <fire>
          <direction type="relative">-90</direction>
          <speed>1.1</speed>
          <bullet label="pink"/>
        </fire>
        <fire>
          <direction type="relative">90</direction>
          <speed>0.8</speed>
          <bullet label="violet"/>
        </fire>
      </action></repeat>
      <vanish/>
    </action>
  </bullet>
</bulletml>
