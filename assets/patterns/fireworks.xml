<bulletml type="vertical">
  <!-- A bullet can fire bullets. Each rocket stops, bursts and vanishes. -->
  <action label="top">
    <repeat><times>3</times><action>
      <fire>
        <direction type="absolute">-100+$rand*80</direction>
        <speed>1.8+$rand</speed>
        <bulletRef label="yellow-rocket"/>
      </fire>
      <wait>55-$rank*30</wait>
      <fire>
        <direction type="absolute">20+$rand*80</direction>
        <speed>1.8+$rand</speed>
        <bulletRef label="red-rocket"/>
      </fire>
      <wait>55-$rank*30</wait>
    </action></repeat>
  </action>
  <bullet label="yellow-rocket">
    <action>
      <changeSpeed><speed>0</speed><term>60</term></changeSpeed>
      <wait>60</wait>
      <fire>
        <direction type="absolute">0</direction>
        <speed>2</speed>
        <bulletRef label="orange-spark"/>
      </fire>
      <repeat><times>27</times><action>
        <fire>
          <direction type="sequence">360/28</direction>
          <speed>2</speed>
          <bulletRef label="orange-spark"/>
        </fire>
      </action></repeat>
      <fire>
        <direction type="absolute">6</direction>
        <speed>1.2</speed>
        <bulletRef label="yellow-spark"/>
      </fire>
      <repeat><times>13</times><action>
        <fire>
          <direction type="sequence">360/14</direction>
          <speed>1.2</speed>
          <bulletRef label="yellow-spark"/>
        </fire>
      </action></repeat>
      <vanish/>
    </action>
  </bullet>
  <bullet label="red-rocket">
    <action>
      <changeSpeed><speed>0</speed><term>60</term></changeSpeed>
      <wait>60</wait>
      <fire>
        <direction type="absolute">0</direction>
        <speed>2</speed>
        <bulletRef label="violet-spark"/>
      </fire>
      <repeat><times>27</times><action>
        <fire>
          <direction type="sequence">360/28</direction>
          <speed>2</speed>
          <bulletRef label="violet-spark"/>
        </fire>
      </action></repeat>
      <fire>
        <direction type="absolute">6</direction>
        <speed>1.2</speed>
        <bulletRef label="pink-spark"/>
      </fire>
      <repeat><times>13</times><action>
        <fire>
          <direction type="sequence">360/14</direction>
          <speed>1.2</speed>
          <bulletRef label="pink-spark"/>
        </fire>
      </action></repeat>
      <vanish/>
    </action>
  </bullet>
  <bullet label="orange-spark"><action><actionRef label="fall"/></action></bullet>
  <bullet label="yellow-spark"><action><actionRef label="fall"/></action></bullet>
  <bullet label="violet-spark"><action><actionRef label="fall"/></action></bullet>
  <bullet label="pink-spark"><action><actionRef label="fall"/></action></bullet>
  <action label="fall">
    <changeSpeed><speed>0.2</speed><term>70</term></changeSpeed>
    <wait>25</wait>
    <accel><vertical>1.2</vertical><term>130</term></accel>
  </action>
</bulletml>
