<bulletml type="vertical">
  <!-- Every process forks, four times. -->
  <action label="top">
    <fire><direction type="aim">0</direction><speed>1.8</speed><bulletRef label="red-1"/></fire>
    <repeat><times>2+$rank*4</times><action>
      <fire>
        <direction type="sequence">360/(3+$rank*4-$rank*4%1)</direction>
        <speed>1.8</speed>
        <bulletRef label="red-1"/>
      </fire>
    </action></repeat>
    <wait>52-$rank*26</wait>
  </action>
  <bullet label="red-1">
    <action>
      <wait>16</wait>
      <fire>
        <direction type="relative">-38-$rand*6</direction>
        <speed>1.6</speed>
        <bulletRef label="orange-2"/>
      </fire>
      <fire>
        <direction type="relative">38+$rand*6</direction>
        <speed>1.6</speed>
        <bulletRef label="orange-2"/>
      </fire>
      <vanish/>
    </action>
  </bullet>
  <bullet label="orange-2">
    <action>
      <wait>18</wait>
      <fire>
        <direction type="relative">-24-$rand*6</direction>
        <speed>1.5</speed>
        <bulletRef label="yellow-3"/>
      </fire>
      <fire>
        <direction type="relative">24+$rand*6</direction>
        <speed>1.5</speed>
        <bulletRef label="yellow-3"/>
      </fire>
      <vanish/>
    </action>
  </bullet>
  <bullet label="yellow-3">
    <action>
      <wait>18</wait>
      <fire>
        <direction type="relative">-14-$rand*6</direction>
        <speed>1.4</speed>
        <bulletRef label="green-4"/>
      </fire>
      <fire>
        <direction type="relative">14+$rand*6</direction>
        <speed>1.4</speed>
        <bulletRef label="green-4"/>
      </fire>
      <vanish/>
    </action>
  </bullet>
  <bullet label="green-4">
    <action>
      <wait>18</wait>
      <fire>
        <direction type="relative">-6-$rand*6</direction>
        <speed>1.3+$rank*0.7</speed>
        <bullet label="violet"/>
      </fire>
      <fire>
        <direction type="relative">6+$rand*6</direction>
        <speed>1.3+$rank*0.7</speed>
        <bullet label="violet"/>
      </fire>
      <vanish/>
    </action>
  </bullet>
</bulletml>
