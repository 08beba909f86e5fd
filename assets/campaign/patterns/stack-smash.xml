<bulletml type="vertical">
  <!-- Walls come down with gaps between their bricks, while the overlord takes aim. -->
  <action label="top">
    <repeat><times>3</times><action>
      <fire>
        <direction type="absolute">90</direction>
        <speed>5</speed>
        <bulletRef label="yellow-mason"/>
      </fire>
      <fire>
        <direction type="absolute">-90</direction>
        <speed>5</speed>
        <bulletRef label="yellow-mason"/>
      </fire>
      <wait>66-$rank*30</wait>
    </action></repeat>
  </action>
  <action label="top-aim">
    <repeat><times>2</times><action>
      <wait>70-$rank*35</wait>
      <repeat><times>2+$rank*3</times><action>
        <fire>
          <direction type="aim">-20</direction>
          <speed>1.7+$rank*0.7</speed>
          <bullet label="red"/>
        </fire>
        <repeat><times>2</times><action>
          <fire>
            <direction type="sequence">20</direction>
            <speed>1.7+$rank*0.7</speed>
            <bullet label="red"/>
          </fire>
        </action></repeat>
        <wait>6</wait>
      </action></repeat>
    </action></repeat>
  </action>
  <bullet label="yellow-mason">
    <action>
      <wait>$rand*6</wait>
      <repeat><times>5</times><action>
        <repeat><times>2+$rank*2.4</times><action>
          <fire>
            <direction type="absolute">180</direction>
            <speed>1.1+$rank*0.4</speed>
            <bullet label="violet"/>
          </fire>
          <wait>1</wait>
        </action></repeat>
        <wait>6-$rank*1.5</wait>
      </action></repeat>
      <vanish/>
    </action>
  </bullet>
</bulletml>
