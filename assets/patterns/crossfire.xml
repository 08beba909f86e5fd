<bulletml type="vertical">
  <!-- Aimed streams are dodged by moving a little, all the time, one way. -->
  <action label="top">
    <fire>
      <direction type="absolute">-55</direction>
      <speed>4</speed>
      <bulletRef label="red-gun"/>
    </fire>
    <fire>
      <direction type="absolute">55</direction>
      <speed>4</speed>
      <bulletRef label="red-gun"/>
    </fire>
    <wait>60</wait>
    <repeat><times>6</times><action>
      <fire>
        <direction type="absolute">$rand*360</direction>
        <speed>0.9</speed>
        <bullet label="violet"/>
      </fire>
      <repeat><times>23+$rank*24</times><action>
        <fire>
          <direction type="sequence">360/(24+$rank*24-$rank*24%1)</direction>
          <speed>0.9</speed>
          <bullet label="violet"/>
        </fire>
      </action></repeat>
      <wait>55</wait>
    </action></repeat>
  </action>
  <bullet label="red-gun">
    <action>
      <changeSpeed><speed>0</speed><term>68</term></changeSpeed>
      <wait>68</wait>
      <repeat><times>10</times><action>
        <repeat><times>5</times><action>
          <fire>
            <direction type="aim">-24</direction>
            <speed>2+$rank</speed>
            <bullet label="orange"/>
          </fire>
          <repeat><times>2</times><action>
            <fire>
              <direction type="sequence">24</direction>
              <speed>2+$rank</speed>
              <bullet label="orange"/>
            </fire>
          </action></repeat>
          <wait>4</wait>
        </action></repeat>
        <wait>12</wait>
      </action></repeat>
      <vanish/>
    </action>
  </bullet>
</bulletml>
