<bulletml type="vertical">
  <!-- A light is dangled to one side. It is not a pickup. -->
  <action label="top">
    <fire>
      <direction type="absolute">115+$rand*30</direction>
      <speed>2.6</speed>
      <bulletRef label="yellow-light"/>
    </fire>
    <wait>60-$rank*25</wait>
    <fire>
      <direction type="aim">-30</direction>
      <speed>1.5+$rank*0.7</speed>
      <bullet label="red"/>
    </fire>
    <repeat><times>4</times><action>
      <fire>
        <direction type="sequence">15</direction>
        <speed>1.5+$rank*0.7</speed>
        <bullet label="red"/>
      </fire>
    </action></repeat>
    <wait>20</wait>
    <fire>
      <direction type="absolute">215+$rand*30</direction>
      <speed>2.6</speed>
      <bulletRef label="yellow-light"/>
    </fire>
    <wait>60-$rank*25</wait>
    <fire>
      <direction type="aim">-30</direction>
      <speed>1.5+$rank*0.7</speed>
      <bullet label="red"/>
    </fire>
    <repeat><times>4</times><action>
      <fire>
        <direction type="sequence">15</direction>
        <speed>1.5+$rank*0.7</speed>
        <bullet label="red"/>
      </fire>
    </action></repeat>
    <wait>20</wait>
  </action>
  <bullet label="yellow-light">
    <action>
      <changeSpeed><speed>0</speed><term>60</term></changeSpeed>
      <wait>55</wait>
      <repeat><times>2+$rank*2.4</times><action>
        <fire>
          <direction type="absolute">$rand*360</direction>
          <speed>1+$rank*0.5</speed>
          <bullet label="green"/>
        </fire>
        <repeat><times>11+$rank*10</times><action>
          <fire>
            <direction type="sequence">360/(12+$rank*10-$rank*10%1)</direction>
            <speed>1+$rank*0.5</speed>
            <bullet label="green"/>
          </fire>
        </action></repeat>
        <wait>20</wait>
      </action></repeat>
      <vanish/>
    </action>
  </bullet>
</bulletml>
