<bulletml type="vertical">
  <!-- A petal is drawn with speed: fastest at its tip, slowest where it meets the next. -->
  <action label="top">
    <repeat><times>4</times><action>
      <fire>
        <direction type="absolute">$rand*72</direction>
        <speed>0.9</speed>
        <bullet label="yellow"/>
      </fire>
      <repeat><times>5</times><action>
        <actionRef label="petal"/>
      </action></repeat>
      <fire>
        <direction type="sequence">0</direction>
        <speed>0.55</speed>
        <bullet label="yellow"/>
      </fire>
      <repeat><times>9</times><action>
        <fire>
          <direction type="sequence">36</direction>
          <speed>0.55</speed>
          <bullet label="yellow"/>
        </fire>
      </action></repeat>
      <wait>85-$rank*45</wait>
    </action></repeat>
  </action>
  <action label="petal">
    <fire>
      <direction type="sequence">2</direction>
      <speed type="sequence">0.16</speed>
      <bullet label="pink"/>
    </fire>
    <fire>
      <direction type="sequence">2</direction>
      <speed type="sequence">0.15</speed>
      <bullet label="pink"/>
    </fire>
    <fire>
      <direction type="sequence">3</direction>
      <speed type="sequence">0.14</speed>
      <bullet label="pink"/>
    </fire>
    <fire>
      <direction type="sequence">4</direction>
      <speed type="sequence">0.12</speed>
      <bullet label="pink"/>
    </fire>
    <fire>
      <direction type="sequence">5</direction>
      <speed type="sequence">0.1</speed>
      <bullet label="pink"/>
    </fire>
    <fire>
      <direction type="sequence">6</direction>
      <speed type="sequence">0.07</speed>
      <bullet label="pink"/>
    </fire>
    <fire>
      <direction type="sequence">7</direction>
      <speed type="sequence">0.03</speed>
      <bullet label="pink"/>
    </fire>
    <fire>
      <direction type="sequence">7</direction>
      <speed type="sequence">-0.1</speed>
      <bullet label="pink"/>
    </fire>
    <fire>
      <direction type="sequence">7</direction>
      <speed type="sequence">0.1</speed>
      <bullet label="pink"/>
    </fire>
    <fire>
      <direction type="sequence">7</direction>
      <speed type="sequence">-0.03</speed>
      <bullet label="pink"/>
    </fire>
    <fire>
      <direction type="sequence">6</direction>
      <speed type="sequence">-0.07</speed>
      <bullet label="pink"/>
    </fire>
    <fire>
      <direction type="sequence">5</direction>
      <speed type="sequence">-0.1</speed>
      <bullet label="pink"/>
    </fire>
    <fire>
      <direction type="sequence">4</direction>
      <speed type="sequence">-0.12</speed>
      <bullet label="pink"/>
    </fire>
    <fire>
      <direction type="sequence">3</direction>
      <speed type="sequence">-0.14</speed>
      <bullet label="pink"/>
    </fire>
    <fire>
      <direction type="sequence">2</direction>
      <speed type="sequence">-0.15</speed>
      <bullet label="pink"/>
    </fire>
    <fire>
      <direction type="sequence">2</direction>
      <speed type="sequence">-0.16</speed>
      <bullet label="pink"/>
    </fire>
  </action>
</bulletml>
