<bulletml type="vertical">
  <!-- Hello, hello back, and agreed: two envoys and then the boss itself. -->
  <action label="top">
    <fire>
      <direction type="absolute">-90</direction>
      <speed>3.2</speed>
      <bulletRef label="yellow-envoy"/>
    </fire>
    <wait>30</wait>
    <fire>
      <direction type="absolute">90</direction>
      <speed>3.2</speed>
      <bulletRef label="yellow-envoy"/>
    </fire>
    <wait>55-$rank*35</wait>
    <repeat><times>2+$rank*2.2</times><action>
      <fire>
        <direction type="aim">$rand*10</direction>
        <speed>1.3+$rank*0.6</speed>
        <bullet label="pink"/>
      </fire>
      <repeat><times>21+$rank*22</times><action>
        <fire>
          <direction type="sequence">360/(22+$rank*22-$rank*22%1)</direction>
          <speed>1.3+$rank*0.6</speed>
          <bullet label="pink"/>
        </fire>
      </action></repeat>
      <wait>14</wait>
    </action></repeat>
  </action>
  <bullet label="yellow-envoy">
    <action>
      <changeSpeed><speed>0</speed><term>60</term></changeSpeed>
      <wait>60</wait>
      <repeat><times>3+$rank*4</times><action>
        <fire>
          <direction type="aim">-45</direction>
          <speed>1.4+$rank*0.8</speed>
          <bullet label="green"/>
        </fire>
        <repeat><times>6</times><action>
          <fire>
            <direction type="sequence">15</direction>
            <speed>1.4+$rank*0.8</speed>
            <bullet label="green"/>
          </fire>
        </action></repeat>
        <wait>10</wait>
      </action></repeat>
      <vanish/>
    </action>
  </bullet>
</bulletml>
