<bulletml type="vertical">
  <!-- Turn invulnerability on, and watch the hit counter. -->
  <action label="top">
    <repeat><times>400</times><action>
      <repeat><times>8+$rank*24</times><action>
        <fire>
          <direction type="sequence">137.51</direction>
          <speed>1.3</speed>
          <bullet label="red"/>
        </fire>
        <fire>
          <direction type="sequence">137.51</direction>
          <speed>1.15</speed>
          <bullet label="orange"/>
        </fire>
        <fire>
          <direction type="sequence">137.51</direction>
          <speed>1</speed>
          <bullet label="yellow"/>
        </fire>
        <fire>
          <direction type="sequence">137.51</direction>
          <speed>0.85</speed>
          <bullet label="green"/>
        </fire>
        <fire>
          <direction type="sequence">137.51</direction>
          <speed>0.7</speed>
          <bullet label="violet"/>
        </fire>
        <fire>
          <direction type="sequence">137.51</direction>
          <speed>0.55</speed>
          <bullet label="pink"/>
        </fire>
      </action></repeat>
      <wait>1</wait>
    </action></repeat>
  </action>
</bulletml>
