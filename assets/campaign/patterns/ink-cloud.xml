<bulletml type="vertical">
  <!-- The ink is slow. What comes through it is not. -->
  <action label="top">
    <repeat><times>3</times><action>
      <repeat><times>16+$rank*26</times><action>
        <fire>
          <direction type="absolute">70+$rand*220</direction>
          <speed>1.5+$rand*2</speed>
          <bulletRef label="violet-ink"/>
        </fire>
      </action></repeat>
      <wait>26</wait>
    </action></repeat>
    <fire>
      <direction type="aim">0</direction>
      <speed>1.8+$rank*0.6</speed>
      <bullet label="orange"/>
    </fire>
    <repeat><times>4</times><action>
      <fire>
        <direction type="sequence">0</direction>
        <speed type="sequence">0.15</speed>
        <bullet label="orange"/>
      </fire>
    </action></repeat>
    <wait>10</wait>
  </action>
  <bullet label="violet-ink">
    <action><changeSpeed><speed>0.7+$rand*0.4</speed><term>50</term></changeSpeed></action>
  </bullet>
</bulletml>
