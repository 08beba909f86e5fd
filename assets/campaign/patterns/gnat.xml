<bulletml type="vertical">
  <!-- Most gnats never fire: at a low rank the wait outlasts them. -->
  <action label="top">
    <wait>$rand*(420-$rank*400)</wait>
    <fire>
      <direction type="aim">0</direction>
      <speed>1.4+$rank*0.9</speed>
      <bullet label="orange"/>
    </fire>
  </action>
</bulletml>
