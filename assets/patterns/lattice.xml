<bulletml type="vertical">
  <!-- Two top actions run side by side, each with its own memory of the last direction. -->
  <action label="top">
    <repeat><times>70</times><action>
      <fire>
        <direction type="sequence">65</direction>
        <speed>1+$rank*0.6</speed>
        <bullet label="violet"/>
      </fire>
      <repeat><times>5</times><action>
        <fire>
          <direction type="sequence">60</direction>
          <speed>1+$rank*0.6</speed>
          <bullet label="violet"/>
        </fire>
      </action></repeat>
      <wait>8-$rank*4</wait>
    </action></repeat>
  </action>
  <action label="top-mirror">
    <repeat><times>70</times><action>
      <fire>
        <direction type="sequence">55</direction>
        <speed>1+$rank*0.6</speed>
        <bullet label="green"/>
      </fire>
      <repeat><times>5</times><action>
        <fire>
          <direction type="sequence">60</direction>
          <speed>1+$rank*0.6</speed>
          <bullet label="green"/>
        </fire>
      </action></repeat>
      <wait>8-$rank*4</wait>
    </action></repeat>
  </action>
</bulletml>
