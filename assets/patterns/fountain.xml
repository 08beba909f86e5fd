<bulletml type="vertical">
  <!-- Gravity is an accel that grows. -->
  <action label="top">
    <repeat><times>8</times><action>
      <repeat><times>12</times><action>
        <fire>
          <direction type="absolute">-8-$rand*20</direction>
          <speed>1.3+$rand*0.2</speed>
          <bulletRef label="green-drop"/>
        </fire>
        <fire>
          <direction type="absolute">8+$rand*20</direction>
          <speed>1.3+$rand*0.2</speed>
          <bulletRef label="violet-drop"/>
        </fire>
        <wait>6-$rank*4</wait>
      </action></repeat>
      <fire>
        <direction type="absolute">-28</direction>
        <speed>1.7</speed>
        <bulletRef label="yellow-drop"/>
      </fire>
      <repeat><times>8</times><action>
        <fire>
          <direction type="sequence">7</direction>
          <speed>1.7</speed>
          <bulletRef label="yellow-drop"/>
        </fire>
      </action></repeat>
    </action></repeat>
  </action>
  <bullet label="green-drop">
    <action><accel><vertical>3</vertical><term>190</term></accel></action>
  </bullet>
  <bullet label="violet-drop">
    <action><accel><vertical>3</vertical><term>190</term></accel></action>
  </bullet>
  <bullet label="yellow-drop">
    <action><accel><vertical>3</vertical><term>190</term></accel></action>
  </bullet>
</bulletml>
