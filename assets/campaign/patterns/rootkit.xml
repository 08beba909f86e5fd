<bulletml type="vertical">
  <!-- Roots creep out and leave spores, which wake and drift. -->
  <action label="top">
    <fire>
      <direction type="absolute">165+$rand*30-75</direction>
      <speed>1.6</speed>
      <bulletRef label="red-root"><param>1</param></bulletRef>
    </fire>
    <repeat><times>3</times><action>
      <fire>
        <direction type="sequence">50</direction>
        <speed>1.6</speed>
        <bulletRef label="red-root"><param>1</param></bulletRef>
      </fire>
    </action></repeat>
    <wait>85-$rank*40</wait>
    <fire>
      <direction type="absolute">165+$rand*30-75</direction>
      <speed>1.6</speed>
      <bulletRef label="red-root"><param>-1</param></bulletRef>
    </fire>
    <repeat><times>3</times><action>
      <fire>
        <direction type="sequence">50</direction>
        <speed>1.6</speed>
        <bulletRef label="red-root"><param>-1</param></bulletRef>
      </fire>
    </action></repeat>
    <wait>85-$rank*40</wait>
    <fire>
      <direction type="aim">-14</direction>
      <speed>1.6+$rank*0.6</speed>
      <bullet label="yellow"/>
    </fire>
    <repeat><times>2</times><action>
      <fire>
        <direction type="sequence">14</direction>
        <speed>1.6+$rank*0.6</speed>
        <bullet label="yellow"/>
      </fire>
    </action></repeat>
  </action>
  <bullet label="red-root">
    <action>
      <changeDirection>
        <direction type="sequence">0.5*$1</direction>
        <term>80</term>
      </changeDirection>
      <repeat><times>5+$rank*5</times><action>
        <wait>75/(5+$rank*5)</wait>
        <fire>
          <direction type="relative">40</direction>
          <speed>0</speed>
          <bulletRef label="green-spore"/>
        </fire>
        <fire>
          <direction type="relative">-40</direction>
          <speed>0</speed>
          <bulletRef label="green-spore"/>
        </fire>
      </action></repeat>
      <vanish/>
    </action>
  </bullet>
  <bullet label="green-spore">
    <action>
      <wait>40</wait>
      <changeSpeed><speed>1+$rank*0.5</speed><term>70</term></changeSpeed>
    </action>
  </bullet>
</bulletml>
