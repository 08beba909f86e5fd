<bulletml type="vertical">
  <!-- Three prongs at the ship, through a slow ring. -->
  <action label="top">
    <fire>
      <direction type="absolute">$rand*360</direction>
      <speed>0.9+$rank*0.4</speed>
      <bullet label="violet"/>
    </fire>
    <repeat><times>17+$rank*22</times><action>
      <fire>
        <direction type="sequence">360/(18+$rank*22-$rank*22%1)</direction>
        <speed>0.9+$rank*0.4</speed>
        <bullet label="violet"/>
      </fire>
    </action></repeat>
    <wait>24-$rank*8</wait>
    <fire>
      <direction type="aim">-17</direction>
      <speed>1.6+$rank*0.5</speed>
      <bullet label="red"/>
    </fire>
    <repeat><times>3+$rank*4</times><action>
      <fire>
        <direction type="sequence">0</direction>
        <speed type="sequence">0.16</speed>
        <bullet label="red"/>
      </fire>
    </action></repeat>
    <fire>
      <direction type="aim">0</direction>
      <speed>1.6+$rank*0.5</speed>
      <bullet label="red"/>
    </fire>
    <repeat><times>3+$rank*4</times><action>
      <fire>
        <direction type="sequence">0</direction>
        <speed type="sequence">0.16</speed>
        <bullet label="red"/>
      </fire>
    </action></repeat>
    <fire>
      <direction type="aim">17</direction>
      <speed>1.6+$rank*0.5</speed>
      <bullet label="red"/>
    </fire>
    <repeat><times>3+$rank*4</times><action>
      <fire>
        <direction type="sequence">0</direction>
        <speed type="sequence">0.16</speed>
        <bullet label="red"/>
      </fire>
    </action></repeat>
    <wait>36-$rank*16</wait>
  </action>
</bulletml>
