<bulletml type="vertical">
  <!-- Rings, blown first to one side and then to the other. -->
  <action label="top">
    <repeat><times>3</times><action>
      <fire>
        <direction type="aim">$rand*12</direction>
        <speed>1.2+$rank*0.4</speed>
        <bulletRef label="violet-leaf"><param>1</param></bulletRef>
      </fire>
      <repeat><times>17+$rank*22</times><action>
        <fire>
          <direction type="sequence">360/(18+$rank*22-$rank*22%1)</direction>
          <speed>1.2+$rank*0.4</speed>
          <bulletRef label="violet-leaf"><param>1</param></bulletRef>
        </fire>
      </action></repeat>
      <wait>32-$rank*13</wait>
    </action></repeat>
    <repeat><times>3</times><action>
      <fire>
        <direction type="aim">$rand*12</direction>
        <speed>1.2+$rank*0.4</speed>
        <bulletRef label="pink-leaf"><param>-1</param></bulletRef>
      </fire>
      <repeat><times>17+$rank*22</times><action>
        <fire>
          <direction type="sequence">360/(18+$rank*22-$rank*22%1)</direction>
          <speed>1.2+$rank*0.4</speed>
          <bulletRef label="pink-leaf"><param>-1</param></bulletRef>
        </fire>
      </action></repeat>
      <wait>32-$rank*13</wait>
    </action></repeat>
  </action>
  <bullet label="violet-leaf">
    <action>
      <wait>30</wait>
      <accel>
        <horizontal>$1*(0.5+$rank*0.3)</horizontal>
        <vertical>0.2</vertical>
        <term>90</term>
      </accel>
    </action>
  </bullet>
  <bullet label="pink-leaf">
    <action>
      <wait>30</wait>
      <accel>
        <horizontal>$1*(0.5+$rank*0.3)</horizontal>
        <vertical>0.2</vertical>
        <term>90</term>
      </accel>
    </action>
  </bullet>
</bulletml>
