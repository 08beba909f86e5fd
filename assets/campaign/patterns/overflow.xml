<bulletml type="vertical">
  <!-- A sprinkler swings one way and back. -->
  <action label="top">
    <actionRef label="swing"><param>1</param></actionRef>
    <actionRef label="swing"><param>-1</param></actionRef>
  </action>
  <action label="swing">
    <fire>
      <direction type="absolute">180-75*$1</direction>
      <speed>1.3</speed>
      <bullet label="green"/>
    </fire>
    <repeat><times>12+$rank*14</times><action>
      <fire>
        <direction type="sequence">150*$1/(12+$rank*14)</direction>
        <speed>1.5+$rank*0.5</speed>
        <bullet label="green"/>
      </fire>
      <fire>
        <direction type="sequence">0</direction>
        <speed>1.2+$rank*0.4</speed>
        <bullet label="green"/>
      </fire>
      <fire>
        <direction type="sequence">0</direction>
        <speed>0.9+$rank*0.3</speed>
        <bullet label="violet"/>
      </fire>
      <wait>5-$rank*2.5</wait>
    </action></repeat>
    <fire>
      <direction type="aim">-10</direction>
      <speed>1.8+$rank*0.6</speed>
      <bullet label="red"/>
    </fire>
    <repeat><times>2</times><action>
      <fire>
        <direction type="sequence">10</direction>
        <speed>1.8+$rank*0.6</speed>
        <bullet label="red"/>
      </fire>
    </action></repeat>
  </action>
</bulletml>
