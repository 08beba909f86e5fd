<bulletml type="vertical">
  <!-- Rings in two layers, with a jab through the middle. -->
  <action label="top">
    <repeat><times>3</times><action>
      <fire>
        <direction type="aim">$rand*20</direction>
        <speed>1.1+$rank*0.5</speed>
        <bullet label="green"/>
      </fire>
      <repeat><times>15+$rank*18</times><action>
        <fire>
          <direction type="sequence">360/(16+$rank*18-$rank*18%1)</direction>
          <speed>1.1+$rank*0.5</speed>
          <bullet label="green"/>
        </fire>
      </action></repeat>
      <fire>
        <direction type="sequence">5</direction>
        <speed>0.9+$rank*0.4</speed>
        <bullet label="yellow"/>
      </fire>
      <repeat><times>15+$rank*18</times><action>
        <fire>
          <direction type="sequence">360/(16+$rank*18-$rank*18%1)</direction>
          <speed>0.9+$rank*0.4</speed>
          <bullet label="yellow"/>
        </fire>
      </action></repeat>
      <wait>55-$rank*25</wait>
    </action></repeat>
    <fire>
      <direction type="aim">0</direction>
      <speed>1.6+$rank*0.6</speed>
      <bullet label="red"/>
    </fire>
    <repeat><times>3</times><action>
      <fire>
        <direction type="sequence">0</direction>
        <speed type="sequence">0.2</speed>
        <bullet label="red"/>
      </fire>
    </action></repeat>
    <wait>20</wait>
  </action>
</bulletml>
