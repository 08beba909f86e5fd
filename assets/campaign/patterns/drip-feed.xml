<bulletml type="vertical">
  <!-- Drops are thrown up and fall; now and then one is thrown at the ship. -->
  <action label="top">
    <repeat><times>12</times><action>
      <repeat><times>1+$rank*2.6</times><action>
        <fire>
          <direction type="absolute">-85+$rand*170</direction>
          <speed>0.7+$rand*0.8</speed>
          <bulletRef label="violet-drop"/>
        </fire>
      </action></repeat>
      <wait>5</wait>
    </action></repeat>
    <fire>
      <direction type="aim">0</direction>
      <speed>1.5+$rank*0.6</speed>
      <bullet label="pink"/>
    </fire>
    <repeat><times>2</times><action>
      <fire>
        <direction type="sequence">0</direction>
        <speed type="sequence">0.2</speed>
        <bullet label="pink"/>
      </fire>
    </action></repeat>
  </action>
  <bullet label="violet-drop">
    <action>
      <accel><vertical>1.8+$rank*0.5</vertical><term>110</term></accel>
      <changeSpeed><speed>0.25</speed><term>150</term></changeSpeed>
    </action>
  </bullet>
</bulletml>
