<bulletml type="vertical">
  <!-- Six speeds in a sequence make six bands. -->
  <action label="top">
    <repeat><times>8</times><action>
      <fire>
        <direction type="absolute">$rand*3</direction>
        <speed>1.5+$rank*0.5</speed>
        <bullet label="red"/>
      </fire>
      <repeat><times>90</times><action>
        <fire>
          <direction type="sequence">4</direction>
          <speed>1.5+$rank*0.5</speed>
          <bullet label="red"/>
        </fire>
        <fire>
          <direction type="sequence">0</direction>
          <speed type="sequence">-0.07</speed>
          <bullet label="orange"/>
        </fire>
        <fire>
          <direction type="sequence">0</direction>
          <speed type="sequence">-0.07</speed>
          <bullet label="yellow"/>
        </fire>
        <fire>
          <direction type="sequence">0</direction>
          <speed type="sequence">-0.07</speed>
          <bullet label="green"/>
        </fire>
        <fire>
          <direction type="sequence">0</direction>
          <speed type="sequence">-0.07</speed>
          <bullet label="violet"/>
        </fire>
        <fire>
          <direction type="sequence">0</direction>
          <speed type="sequence">-0.07</speed>
          <bullet label="pink"/>
        </fire>
      </action></repeat>
      <wait>70-$rank*30</wait>
    </action></repeat>
  </action>
</bulletml>
