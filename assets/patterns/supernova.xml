<bulletml type="vertical">
  <!-- Shells fall inward on a negative speed before the star lets go. -->
  <action label="top">
    <repeat><times>5</times><action>
      <fire>
        <direction type="sequence">10</direction>
        <speed>12</speed>
        <bulletRef label="violet-shell"/>
      </fire>
      <repeat><times>47</times><action>
        <fire>
          <direction type="sequence">7.5</direction>
          <speed>12</speed>
          <bulletRef label="violet-shell"/>
        </fire>
      </action></repeat>
      <wait>12</wait>
    </action></repeat>
    <wait>80</wait>
    <repeat><times>3+$rank*5</times><action>
      <fire>
        <direction type="absolute">$rand*3</direction>
        <speed>2.6</speed>
        <bullet label="yellow"/>
      </fire>
      <repeat><times>119</times><action>
        <fire>
          <direction type="sequence">3</direction>
          <speed>2.6</speed>
          <bullet label="yellow"/>
        </fire>
      </action></repeat>
      <fire>
        <direction type="absolute">$rand*3</direction>
        <speed>2</speed>
        <bullet label="orange"/>
      </fire>
      <repeat><times>119</times><action>
        <fire>
          <direction type="sequence">3</direction>
          <speed>2</speed>
          <bullet label="orange"/>
        </fire>
      </action></repeat>
      <fire>
        <direction type="absolute">$rand*3</direction>
        <speed>1.4</speed>
        <bullet label="red"/>
      </fire>
      <repeat><times>119</times><action>
        <fire>
          <direction type="sequence">3</direction>
          <speed>1.4</speed>
          <bullet label="red"/>
        </fire>
      </action></repeat>
      <repeat><times>60</times><action>
        <fire>
          <direction type="absolute">$rand*360</direction>
          <speed>0.5+$rand*2.5</speed>
          <bullet label="pink"/>
        </fire>
      </action></repeat>
      <wait>10</wait>
    </action></repeat>
    <wait>150</wait>
  </action>
  <bullet label="violet-shell">
    <action>
      <wait>10</wait>
      <changeSpeed><speed>-1.2</speed><term>1</term></changeSpeed>
      <wait>108</wait>
      <vanish/>
    </action>
  </bullet>
</bulletml>
