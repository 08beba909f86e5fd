<bulletml type="vertical">
  <!-- Aim is sampled once, so a hunter has to keep asking. -->
  <action label="top">
    <repeat><times>3</times><action>
      <fire>
        <direction type="absolute">$rand*60</direction>
        <speed>0</speed>
        <bulletRef label="yellow-nest"/>
      </fire>
      <repeat><times>5</times><action>
        <fire>
          <direction type="sequence">60</direction>
          <speed>0</speed>
          <bulletRef label="yellow-nest"/>
        </fire>
      </action></repeat>
      <wait>170-$rank*80</wait>
    </action></repeat>
  </action>
  <bullet label="yellow-nest">
    <action>
      <fire>
        <direction type="relative">0</direction>
        <speed>1.7</speed>
        <bulletRef label="red-head"/>
      </fire>
      <repeat><times>13</times><action>
        <wait>3</wait>
        <fire>
          <direction type="relative">0</direction>
          <speed>1.7</speed>
          <bulletRef label="green-scale"/>
        </fire>
      </action></repeat>
      <vanish/>
    </action>
  </bullet>
  <bullet label="red-head"><action><actionRef label="hunt"/></action></bullet>
  <bullet label="green-scale"><action><actionRef label="hunt"/></action></bullet>
  <action label="hunt">
    <changeDirection><direction type="sequence">3</direction><term>30</term></changeDirection>
    <wait>30</wait>
    <changeDirection><direction type="sequence">-3</direction><term>40</term></changeDirection>
    <wait>40</wait>
    <changeDirection><direction type="aim">25</direction><term>40</term></changeDirection>
    <wait>40</wait>
    <repeat><times>5</times><action>
      <changeDirection>
        <direction type="sequence">-2</direction>
        <term>25</term>
      </changeDirection>
      <wait>25</wait>
      <changeDirection><direction type="sequence">2</direction><term>25</term></changeDirection>
      <wait>25</wait>
    </action></repeat>
  </action>
</bulletml>
