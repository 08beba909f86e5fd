<bulletml type="vertical">
  <!-- Layered fans: step into a gap, then into the next. -->
  <action label="top">
    <repeat><times>2+$rank*2</times><action>
      <fire>
        <direction type="aim">-52</direction>
        <speed>1.4+$rank*0.7</speed>
        <bullet label="pink"/>
      </fire>
      <repeat><times>8</times><action>
        <fire>
          <direction type="sequence">13</direction>
          <speed>1.4+$rank*0.7</speed>
          <bullet label="pink"/>
        </fire>
      </action></repeat>
      <wait>7</wait>
    </action></repeat>
    <wait>36-$rank*16</wait>
    <repeat><times>2+$rank*2</times><action>
      <fire>
        <direction type="aim">-58.5</direction>
        <speed>1.4+$rank*0.7</speed>
        <bullet label="violet"/>
      </fire>
      <repeat><times>9</times><action>
        <fire>
          <direction type="sequence">13</direction>
          <speed>1.4+$rank*0.7</speed>
          <bullet label="violet"/>
        </fire>
      </action></repeat>
      <wait>7</wait>
    </action></repeat>
    <wait>36-$rank*16</wait>
    <fire>
      <direction type="absolute">$rand*360</direction>
      <speed>1+$rank*0.4</speed>
      <bullet label="yellow"/>
    </fire>
    <repeat><times>19+$rank*20</times><action>
      <fire>
        <direction type="sequence">360/(20+$rank*20-$rank*20%1)</direction>
        <speed>1+$rank*0.4</speed>
        <bullet label="yellow"/>
      </fire>
    </action></repeat>
    <wait>30-$rank*14</wait>
  </action>
</bulletml>
