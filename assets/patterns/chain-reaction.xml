<bulletml type="vertical">
  <!-- Each generation is a bullet that bursts into the next. 5 to the fifth is 3,125. -->
  <action label="top">
    <fire>
      <direction type="absolute">0</direction>
      <speed>2.6</speed>
      <bulletRef label="red-1"/>
    </fire>
    <repeat><times>4</times><action>
      <fire>
        <direction type="sequence">72</direction>
        <speed>2.6</speed>
        <bulletRef label="red-1"/>
      </fire>
    </action></repeat>
    <wait>330-$rank*100</wait>
  </action>
  <bullet label="red-1">
    <action>
      <changeSpeed><speed>0</speed><term>45</term></changeSpeed>
      <wait>50</wait>
      <fire>
        <direction type="relative">0</direction>
        <speed>1.6</speed>
        <bulletRef label="orange-2"/>
      </fire>
      <repeat><times>4</times><action>
        <fire>
          <direction type="sequence">72</direction>
          <speed>1.6</speed>
          <bulletRef label="orange-2"/>
        </fire>
      </action></repeat>
      <vanish/>
    </action>
  </bullet>
  <bullet label="orange-2">
    <action>
      <changeSpeed><speed>0</speed><term>45</term></changeSpeed>
      <wait>50</wait>
      <fire>
        <direction type="relative">0</direction>
        <speed>1</speed>
        <bulletRef label="yellow-3"/>
      </fire>
      <repeat><times>4</times><action>
        <fire>
          <direction type="sequence">72</direction>
          <speed>1</speed>
          <bulletRef label="yellow-3"/>
        </fire>
      </action></repeat>
      <vanish/>
    </action>
  </bullet>
  <bullet label="yellow-3">
    <action>
      <changeSpeed><speed>0</speed><term>45</term></changeSpeed>
      <wait>50</wait>
      <fire>
        <direction type="relative">0</direction>
        <speed>0.62</speed>
        <bulletRef label="green-4"/>
      </fire>
      <repeat><times>4</times><action>
        <fire>
          <direction type="sequence">72</direction>
          <speed>0.62</speed>
          <bulletRef label="green-4"/>
        </fire>
      </action></repeat>
      <vanish/>
    </action>
  </bullet>
  <bullet label="green-4">
    <action>
      <changeSpeed><speed>0</speed><term>45</term></changeSpeed>
      <wait>50</wait>
      <fire>
        <direction type="relative">0</direction>
        <speed>0.3</speed>
        <bulletRef label="violet-5"/>
      </fire>
      <repeat><times>4</times><action>
        <fire>
          <direction type="sequence">72</direction>
          <speed>0.3</speed>
          <bulletRef label="violet-5"/>
        </fire>
      </action></repeat>
      <vanish/>
    </action>
  </bullet>
  <bullet label="violet-5">
    <action>
      <wait>30</wait>
      <changeSpeed><speed>1.2</speed><term>120</term></changeSpeed>
    </action>
  </bullet>
</bulletml>
