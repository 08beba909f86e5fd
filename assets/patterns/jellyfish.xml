<bulletml type="vertical">
  <!-- Every part of a bell runs the same pulse, so it keeps its shape as it swims. -->
  <action label="top">
    <repeat><times>5</times><action>
      <actionRef label="jelly"><param>110+$rand*50</param></actionRef>
      <wait>50-$rank*25</wait>
      <actionRef label="jelly"><param>200+$rand*50</param></actionRef>
      <wait>50-$rank*25</wait>
    </action></repeat>
  </action>
  <action label="jelly">
    <fire>
      <direction type="absolute">$1-90</direction>
      <speed>1</speed>
      <bulletRef label="pink-bell"><param>$1</param></bulletRef>
    </fire>
    <repeat><times>12</times><action>
      <fire>
        <direction type="sequence">15</direction>
        <speed>1</speed>
        <bulletRef label="pink-bell"><param>$1</param></bulletRef>
      </fire>
    </action></repeat>
    <fire>
      <direction type="absolute">$1-72</direction>
      <speed>0.6</speed>
      <bulletRef label="pink-bell"><param>$1</param></bulletRef>
    </fire>
    <repeat><times>6</times><action>
      <fire>
        <direction type="sequence">24</direction>
        <speed>0.6</speed>
        <bulletRef label="pink-bell"><param>$1</param></bulletRef>
      </fire>
    </action></repeat>
    <repeat><times>5</times><action>
      <wait>7</wait>
      <fire>
        <direction type="absolute">$1-70</direction>
        <speed>0.55</speed>
        <bulletRef label="violet-sting"><param>$1</param></bulletRef>
      </fire>
      <repeat><times>2</times><action>
        <fire>
          <direction type="sequence">70</direction>
          <speed>0.55</speed>
          <bulletRef label="violet-sting"><param>$1</param></bulletRef>
        </fire>
      </action></repeat>
    </action></repeat>
  </action>
  <bullet label="pink-bell">
    <action><actionRef label="swim"><param>$1</param></actionRef></action>
  </bullet>
  <bullet label="violet-sting">
    <action><actionRef label="swim"><param>$1</param></actionRef></action>
  </bullet>
  <action label="swim">
    <changeSpeed><speed>0</speed><term>45</term></changeSpeed>
    <wait>45</wait>
    <changeDirection><direction type="absolute">$1</direction><term>1</term></changeDirection>
    <wait>1</wait>
    <repeat><times>9</times><action>
      <changeSpeed><speed>2</speed><term>12</term></changeSpeed>
      <wait>12</wait>
      <changeSpeed><speed>0.3</speed><term>40</term></changeSpeed>
      <wait>40</wait>
    </action></repeat>
  </action>
</bulletml>
