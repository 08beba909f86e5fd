<bulletml type="vertical">
  <!-- accel adds a wind that is the same for every seed, whichever way it flew. -->
  <action label="top">
    <repeat><times>3</times><action>
      <fire>
        <direction type="absolute">$rand*360</direction>
        <speed>1.9</speed>
        <bulletRef label="yellow-seed"/>
      </fire>
      <repeat><times>21+$rank*20</times><action>
        <fire>
          <direction type="sequence">360/(22+$rank*20-$rank*20%1)</direction>
          <speed>1.9</speed>
          <bulletRef label="yellow-seed"/>
        </fire>
      </action></repeat>
      <fire>
        <direction type="absolute">$rand*360</direction>
        <speed>1.3</speed>
        <bulletRef label="yellow-seed"/>
      </fire>
      <repeat><times>13</times><action>
        <fire>
          <direction type="sequence">360/14</direction>
          <speed>1.3</speed>
          <bulletRef label="yellow-seed"/>
        </fire>
      </action></repeat>
      <fire>
        <direction type="absolute">$rand*360</direction>
        <speed>0.7</speed>
        <bulletRef label="orange-seed"/>
      </fire>
      <repeat><times>6</times><action>
        <fire>
          <direction type="sequence">360/7</direction>
          <speed>0.7</speed>
          <bulletRef label="orange-seed"/>
        </fire>
      </action></repeat>
      <wait>130</wait>
    </action></repeat>
  </action>
  <bullet label="yellow-seed">
    <action>
      <changeSpeed><speed>0.1</speed><term>70</term></changeSpeed>
      <wait>70+$rand*50</wait>
      <actionRef label="wind"/>
    </action>
  </bullet>
  <bullet label="orange-seed">
    <action>
      <changeSpeed><speed>0.1</speed><term>70</term></changeSpeed>
      <wait>130</wait>
      <actionRef label="wind"/>
    </action>
  </bullet>
  <action label="wind">
    <accel><horizontal>0.5</horizontal><vertical>0.9</vertical><term>70</term></accel>
    <wait>70</wait>
    <accel><horizontal>-0.5</horizontal><term>110</term></accel>
  </action>
</bulletml>
