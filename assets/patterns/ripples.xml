<bulletml type="vertical">
  <!-- Each ring leaves quickly and then slows, as water does. -->
  <action label="top">
    <repeat><times>4</times><action>
      <fire>
        <direction type="absolute">$rand*360</direction>
        <speed>2.2</speed>
        <bulletRef label="violet-wave"/>
      </fire>
      <repeat><times>19+$rank*16</times><action>
        <fire>
          <direction type="sequence">360/(20+$rank*16-$rank*16%1)</direction>
          <speed>2.2</speed>
          <bulletRef label="violet-wave"/>
        </fire>
      </action></repeat>
      <wait>12</wait>
      <fire>
        <direction type="sequence">5</direction>
        <speed>1.9</speed>
        <bulletRef label="pink-wave"/>
      </fire>
      <repeat><times>19+$rank*16</times><action>
        <fire>
          <direction type="sequence">360/(20+$rank*16-$rank*16%1)</direction>
          <speed>1.9</speed>
          <bulletRef label="pink-wave"/>
        </fire>
      </action></repeat>
      <wait>70</wait>
    </action></repeat>
  </action>
  <bullet label="violet-wave">
    <action><changeSpeed><speed>0.9</speed><term>70</term></changeSpeed></action>
  </bullet>
  <bullet label="pink-wave">
    <action><changeSpeed><speed>0.8</speed><term>70</term></changeSpeed></action>
  </bullet>
</bulletml>
