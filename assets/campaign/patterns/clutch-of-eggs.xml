<bulletml type="vertical">
  <!-- Eggs roll out to either side, rest, and hatch. -->
  <action label="top">
    <fire>
      <direction type="absolute">95+$rand*45</direction>
      <speed>1.6+$rand*1.2</speed>
      <bulletRef label="yellow-egg"/>
    </fire>
    <wait>34-$rank*18</wait>
    <fire>
      <direction type="absolute">220+$rand*45</direction>
      <speed>1.6+$rand*1.2</speed>
      <bulletRef label="yellow-egg"/>
    </fire>
    <wait>34-$rank*18</wait>
  </action>
  <bullet label="yellow-egg">
    <action>
      <changeSpeed><speed>0</speed><term>60</term></changeSpeed>
      <wait>75</wait>
      <fire>
        <direction type="aim">0</direction>
        <speed>1+$rank*0.6</speed>
        <bullet label="green"/>
      </fire>
      <repeat><times>11+$rank*12</times><action>
        <fire>
          <direction type="sequence">360/(12+$rank*12-$rank*12%1)</direction>
          <speed>1+$rank*0.6</speed>
          <bullet label="green"/>
        </fire>
      </action></repeat>
      <fire>
        <direction type="aim">14</direction>
        <speed>0.7+$rank*0.4</speed>
        <bullet label="orange"/>
      </fire>
      <repeat><times>5+$rank*8</times><action>
        <fire>
          <direction type="sequence">360/(6+$rank*8-$rank*8%1)</direction>
          <speed>0.7+$rank*0.4</speed>
          <bullet label="orange"/>
        </fire>
      </action></repeat>
      <vanish/>
    </action>
  </bullet>
</bulletml>
