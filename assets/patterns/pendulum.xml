<bulletml type="vertical">
  <!-- The second top action turns the emitter, and the first fires relative to it. -->
  <action label="top">
    <repeat><times>72</times><action>
      <fire>
        <direction type="relative">-52</direction>
        <speed>1.2+$rank*0.6</speed>
        <bullet label="violet"/>
      </fire>
      <repeat><times>4</times><action>
        <fire>
          <direction type="sequence">26</direction>
          <speed>1.2+$rank*0.6</speed>
          <bullet label="violet"/>
        </fire>
      </action></repeat>
      <wait>5</wait>
    </action></repeat>
  </action>
  <action label="top-swing">
    <changeDirection><direction type="sequence">0.6</direction><term>45</term></changeDirection>
    <wait>45</wait>
    <changeDirection>
      <direction type="sequence">-0.6</direction>
      <term>90</term>
    </changeDirection>
    <wait>90</wait>
    <changeDirection><direction type="sequence">0.6</direction><term>90</term></changeDirection>
    <wait>90</wait>
    <changeDirection>
      <direction type="sequence">-0.6</direction>
      <term>90</term>
    </changeDirection>
    <wait>90</wait>
    <changeDirection><direction type="sequence">0.6</direction><term>45</term></changeDirection>
  </action>
</bulletml>
