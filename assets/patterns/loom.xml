<bulletml type="vertical">
  <!-- Shuttles run along the edges and lay threads at right angles. -->
  <action label="top">
    <fire>
      <direction type="absolute">-90</direction>
      <speed>4</speed>
      <bulletRef label="yellow-shuttle"><param>90</param></bulletRef>
    </fire>
    <fire>
      <direction type="absolute">90</direction>
      <speed>4</speed>
      <bulletRef label="yellow-shuttle"><param>-90</param></bulletRef>
    </fire>
    <fire>
      <direction type="absolute">0</direction>
      <speed>4</speed>
      <bulletRef label="yellow-beam"/>
    </fire>
    <wait>300</wait>
  </action>
  <bullet label="yellow-shuttle">
    <action>
      <wait>36</wait>
      <changeDirection>
        <direction type="absolute">180</direction>
        <term>1</term>
      </changeDirection>
      <changeSpeed><speed>1.5</speed><term>1</term></changeSpeed>
      <repeat><times>7</times><action>
        <wait>26</wait>
        <fire>
          <direction type="absolute">$1</direction>
          <speed>0.7</speed>
          <bullet label="orange"/>
        </fire>
        <repeat><times>3+$rank*5</times><action>
          <fire>
            <direction type="sequence">0</direction>
            <speed type="sequence">0.035</speed>
            <bullet label="orange"/>
          </fire>
        </action></repeat>
      </action></repeat>
      <vanish/>
    </action>
  </bullet>
  <bullet label="yellow-beam">
    <action>
      <wait>28</wait>
      <fire>
        <direction type="absolute">90</direction>
        <speed>1.5</speed>
        <bulletRef label="yellow-warp"/>
      </fire>
      <fire>
        <direction type="absolute">-90</direction>
        <speed>1.5</speed>
        <bulletRef label="yellow-warp"/>
      </fire>
      <vanish/>
    </action>
  </bullet>
  <bullet label="yellow-warp">
    <action>
      <wait>10</wait>
      <repeat><times>5</times><action>
        <fire>
          <direction type="absolute">180</direction>
          <speed>0.8</speed>
          <bullet label="violet"/>
        </fire>
        <repeat><times>5+$rank*6</times><action>
          <fire>
            <direction type="sequence">0</direction>
            <speed type="sequence">0.04</speed>
            <bullet label="violet"/>
          </fire>
        </action></repeat>
        <wait>20</wait>
      </action></repeat>
      <vanish/>
    </action>
  </bullet>
</bulletml>
