<bulletml type="vertical">
  <!-- Missiles climb, turn on the ship once, and come in with a tail. -->
  <action label="top">
    <repeat><times>1+$rank*2.2</times><action>
      <fire>
        <direction type="absolute">-70</direction>
        <speed>1.4</speed>
        <bulletRef label="red-missile"/>
      </fire>
      <fire>
        <direction type="absolute">70</direction>
        <speed>1.4</speed>
        <bulletRef label="red-missile"/>
      </fire>
      <wait>22</wait>
    </action></repeat>
  </action>
  <bullet label="red-missile">
    <action>
      <changeSpeed><speed>0.3</speed><term>30</term></changeSpeed>
      <wait>30</wait>
      <changeDirection><direction type="aim">0</direction><term>12</term></changeDirection>
      <wait>12</wait>
      <changeSpeed><speed>1.9+$rank</speed><term>40</term></changeSpeed>
      <repeat><times>3</times><action>
        <fire>
          <direction type="relative">0</direction>
          <speed>0.3</speed>
          <bulletRef label="orange-tail"/>
        </fire>
        <wait>4</wait>
      </action></repeat>
    </action>
  </bullet>
  <bullet label="orange-tail">
    <action><changeSpeed><speed>1.6+$rank*0.8</speed><term>50</term></changeSpeed></action>
  </bullet>
</bulletml>
