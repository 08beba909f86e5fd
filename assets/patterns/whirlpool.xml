<bulletml type="vertical">
  <!-- Each bullet turns hard at first and then runs straight. -->
  <action label="top">
    <repeat><times>100</times><action>
      <fire>
        <direction type="sequence">83</direction>
        <speed>1.5</speed>
        <bulletRef label="violet-swirl"/>
      </fire>
      <repeat><times>3</times><action>
        <fire>
          <direction type="sequence">90</direction>
          <speed>1.5</speed>
          <bulletRef label="violet-swirl"/>
        </fire>
      </action></repeat>
      <wait>4-$rank*2</wait>
      <fire>
        <direction type="sequence">90</direction>
        <speed>1.1</speed>
        <bulletRef label="green-swirl"/>
      </fire>
      <repeat><times>3</times><action>
        <fire>
          <direction type="sequence">90</direction>
          <speed>1.1</speed>
          <bulletRef label="green-swirl"/>
        </fire>
      </action></repeat>
      <wait>2</wait>
    </action></repeat>
  </action>
  <bullet label="violet-swirl">
    <action>
      <changeDirection>
        <direction type="sequence">1.3</direction>
        <term>110</term>
      </changeDirection>
    </action>
  </bullet>
  <bullet label="green-swirl">
    <action>
      <changeDirection>
        <direction type="sequence">1.3</direction>
        <term>110</term>
      </changeDirection>
    </action>
  </bullet>
</bulletml>
