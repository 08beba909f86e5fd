<bulletml type="vertical">
  <!-- Fast, and exactly along the line that it showed. -->
  <action label="top">
    <repeat><times>5+$rank*6</times><action>
      <fire>
        <direction type="relative">0</direction>
        <speed>4+$rank*1.5</speed>
        <bullet label="red"/>
      </fire>
      <wait>2</wait>
    </action></repeat>
  </action>
</bulletml>
