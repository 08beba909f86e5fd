<bulletml type="vertical">
  <!-- Nothing here curves. The curves are in your eye. -->
  <action label="top">
    <fire>
      <direction type="absolute">45</direction>
      <speed>1.5</speed>
      <bulletRef label="yellow-source"><param>1</param></bulletRef>
    </fire>
    <fire>
      <direction type="absolute">135</direction>
      <speed>1.5</speed>
      <bulletRef label="yellow-source"><param>-1</param></bulletRef>
    </fire>
    <fire>
      <direction type="absolute">225</direction>
      <speed>1.5</speed>
      <bulletRef label="yellow-source"><param>1</param></bulletRef>
    </fire>
    <fire>
      <direction type="absolute">315</direction>
      <speed>1.5</speed>
      <bulletRef label="yellow-source"><param>-1</param></bulletRef>
    </fire>
    <wait>480</wait>
  </action>
  <bullet label="yellow-source">
    <action>
      <changeSpeed><speed>0</speed><term>60</term></changeSpeed>
      <wait>60</wait>
      <fire>
        <direction type="absolute">0</direction>
        <speed>1</speed>
        <bullet label="green"/>
      </fire>
      <repeat><times>14+$rank*14</times><action>
        <fire>
          <direction type="sequence">9+$1</direction>
          <speed>1</speed>
          <bullet label="green"/>
        </fire>
        <repeat><times>39</times><action>
          <fire>
            <direction type="sequence">9</direction>
            <speed>1</speed>
            <bullet label="green"/>
          </fire>
        </action></repeat>
        <wait>200/(14+$rank*14)</wait>
        <fire>
          <direction type="sequence">9+$1</direction>
          <speed>1</speed>
          <bullet label="violet"/>
        </fire>
        <repeat><times>39</times><action>
          <fire>
            <direction type="sequence">9</direction>
            <speed>1</speed>
            <bullet label="violet"/>
          </fire>
        </action></repeat>
        <wait>200/(14+$rank*14)</wait>
      </action></repeat>
      <vanish/>
    </action>
  </bullet>
</bulletml>
