<bulletml type="vertical">
  <!-- The action calls itself with a larger step each time; the waves come from that alone. -->
  <action label="top"><actionRef label="wave"><param>0</param></actionRef></action>
  <action label="wave">
    <fire>
      <direction type="absolute">$1*$1*0.11</direction>
      <speed>1.3+$rank</speed>
      <bullet label="violet"/>
    </fire>
    <repeat><times>4</times><action>
      <fire>
        <direction type="sequence">72</direction>
        <speed>1.3+$rank</speed>
        <bullet label="violet"/>
      </fire>
    </action></repeat>
    <wait>3-$rank*1.5</wait>
    <actionRef label="wave"><param>$1+1</param></actionRef>
  </action>
</bulletml>
