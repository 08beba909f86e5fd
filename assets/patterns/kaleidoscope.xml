<bulletml type="vertical">
  <!-- Mirrored lamps circle the middle, each with a spiral of its own. -->
  <action label="top">
    <fire>
      <direction type="absolute">0</direction>
      <speed>1.6</speed>
      <bulletRef label="yellow-lamp"><param>1</param></bulletRef>
    </fire>
    <repeat><times>5</times><action>
      <fire>
        <direction type="sequence">60</direction>
        <speed>1.6</speed>
        <bulletRef label="yellow-lamp"><param>1</param></bulletRef>
      </fire>
    </action></repeat>
    <fire>
      <direction type="absolute">0</direction>
      <speed>1.6</speed>
      <bulletRef label="yellow-lamp"><param>-1</param></bulletRef>
    </fire>
    <repeat><times>5</times><action>
      <fire>
        <direction type="sequence">60</direction>
        <speed>1.6</speed>
        <bulletRef label="yellow-lamp"><param>-1</param></bulletRef>
      </fire>
    </action></repeat>
    <wait>480</wait>
  </action>
  <bullet label="yellow-lamp">
    <action>
      <changeDirection>
        <direction type="sequence">1.5*$1</direction>
        <term>480</term>
      </changeDirection>
      <fire>
        <direction type="relative">0</direction>
        <speed>1</speed>
        <bullet label="pink"/>
      </fire>
      <repeat><times>4</times><action>
        <repeat><times>10</times><action>
          <fire>
            <direction type="sequence">11*$1</direction>
            <speed>1</speed>
            <bullet label="pink"/>
          </fire>
          <repeat><times>1+$rank*2</times><action>
            <fire>
              <direction type="sequence">120</direction>
              <speed>1</speed>
              <bullet label="pink"/>
            </fire>
          </action></repeat>
          <wait>4</wait>
        </action></repeat>
        <repeat><times>10</times><action>
          <fire>
            <direction type="sequence">11*$1</direction>
            <speed>1</speed>
            <bullet label="green"/>
          </fire>
          <repeat><times>1+$rank*2</times><action>
            <fire>
              <direction type="sequence">120</direction>
              <speed>1</speed>
              <bullet label="green"/>
            </fire>
          </action></repeat>
          <wait>4</wait>
        </action></repeat>
        <repeat><times>10</times><action>
          <fire>
            <direction type="sequence">11*$1</direction>
            <speed>1</speed>
            <bullet label="violet"/>
          </fire>
          <repeat><times>1+$rank*2</times><action>
            <fire>
              <direction type="sequence">120</direction>
              <speed>1</speed>
              <bullet label="violet"/>
            </fire>
          </action></repeat>
          <wait>4</wait>
        </action></repeat>
      </action></repeat>
      <vanish/>
    </action>
  </bullet>
</bulletml>
