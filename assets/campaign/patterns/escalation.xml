<bulletml type="vertical">
  <!-- Each ring starts slower and ends faster than the one before. -->
  <action label="top">
    <fire>
      <direction type="aim">$rand*14</direction>
      <speed>1.3</speed>
      <bulletRef label="green-rung"/>
    </fire>
    <repeat><times>21+$rank*26</times><action>
      <fire>
        <direction type="sequence">360/(22+$rank*26-$rank*26%1)</direction>
        <speed>1.3</speed>
        <bulletRef label="green-rung"/>
      </fire>
    </action></repeat>
    <wait>24-$rank*12</wait>
    <fire>
      <direction type="aim">$rand*14</direction>
      <speed>1</speed>
      <bulletRef label="yellow-rung"/>
    </fire>
    <repeat><times>21+$rank*26</times><action>
      <fire>
        <direction type="sequence">360/(22+$rank*26-$rank*26%1)</direction>
        <speed>1</speed>
        <bulletRef label="yellow-rung"/>
      </fire>
    </action></repeat>
    <wait>24-$rank*12</wait>
    <fire>
      <direction type="aim">$rand*14</direction>
      <speed>0.7</speed>
      <bulletRef label="orange-rung"/>
    </fire>
    <repeat><times>21+$rank*26</times><action>
      <fire>
        <direction type="sequence">360/(22+$rank*26-$rank*26%1)</direction>
        <speed>0.7</speed>
        <bulletRef label="orange-rung"/>
      </fire>
    </action></repeat>
    <wait>24-$rank*12</wait>
    <fire>
      <direction type="aim">$rand*14</direction>
      <speed>0.4</speed>
      <bulletRef label="red-rung"/>
    </fire>
    <repeat><times>21+$rank*26</times><action>
      <fire>
        <direction type="sequence">360/(22+$rank*26-$rank*26%1)</direction>
        <speed>0.4</speed>
        <bulletRef label="red-rung"/>
      </fire>
    </action></repeat>
    <wait>24-$rank*12</wait>
    <wait>24-$rank*16</wait>
  </action>
  <bullet label="green-rung">
    <action>
      <wait>30</wait>
      <changeSpeed><speed>1.1+$rank*0.8</speed><term>80</term></changeSpeed>
    </action>
  </bullet>
  <bullet label="yellow-rung">
    <action>
      <wait>30</wait>
      <changeSpeed><speed>1.35+$rank*0.8</speed><term>80</term></changeSpeed>
    </action>
  </bullet>
  <bullet label="orange-rung">
    <action>
      <wait>30</wait>
      <changeSpeed><speed>1.6+$rank*0.8</speed><term>80</term></changeSpeed>
    </action>
  </bullet>
  <bullet label="red-rung">
    <action>
      <wait>30</wait>
      <changeSpeed><speed>1.85+$rank*0.8</speed><term>80</term></changeSpeed>
    </action>
  </bullet>
</bulletml>
