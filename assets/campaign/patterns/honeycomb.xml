<bulletml type="vertical">
  <!-- Hexagons, each turned a little from the last, and a sting. -->
  <action label="top">
    <repeat><times>3</times><action>
      <fire>
        <direction type="absolute">$rand*60</direction>
        <speed>1.2+$rank*0.55</speed>
        <bullet label="yellow"/>
      </fire>
      <repeat><times>6</times><action>
        <fire>
          <direction type="sequence">8.9</direction>
          <speed type="sequence">-0.072*(1.2+$rank*0.55)</speed>
          <bullet label="yellow"/>
        </fire>
        <fire>
          <direction type="sequence">10.2</direction>
          <speed type="sequence">-0.046*(1.2+$rank*0.55)</speed>
          <bullet label="yellow"/>
        </fire>
        <fire>
          <direction type="sequence">10.9</direction>
          <speed type="sequence">-0.016*(1.2+$rank*0.55)</speed>
          <bullet label="yellow"/>
        </fire>
        <fire>
          <direction type="sequence">10.9</direction>
          <speed type="sequence">0.016*(1.2+$rank*0.55)</speed>
          <bullet label="yellow"/>
        </fire>
        <fire>
          <direction type="sequence">10.2</direction>
          <speed type="sequence">0.046*(1.2+$rank*0.55)</speed>
          <bullet label="yellow"/>
        </fire>
        <fire>
          <direction type="sequence">8.9</direction>
          <speed type="sequence">0.072*(1.2+$rank*0.55)</speed>
          <bullet label="yellow"/>
        </fire>
      </action></repeat>
      <wait>62-$rank*38</wait>
    </action></repeat>
    <repeat><times>2+$rank*4</times><action>
      <fire>
        <direction type="aim">-24</direction>
        <speed>2+$rank*0.6</speed>
        <bullet label="red"/>
      </fire>
      <repeat><times>2</times><action>
        <fire>
          <direction type="sequence">24</direction>
          <speed>2+$rank*0.6</speed>
          <bullet label="red"/>
        </fire>
      </action></repeat>
      <wait>5</wait>
    </action></repeat>
  </action>
</bulletml>
