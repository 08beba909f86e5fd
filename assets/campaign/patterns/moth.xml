<bulletml type="vertical">
  <!-- Three at the ship, in as many layers as the rank allows. -->
  <action label="top">
    <repeat><times>1+$rank*2.4</times><action>
      <fire>
        <direction type="aim">-16</direction>
        <speed>1.4+$rank*0.8</speed>
        <bullet label="pink"/>
      </fire>
      <repeat><times>2</times><action>
        <fire>
          <direction type="sequence">16</direction>
          <speed>1.4+$rank*0.8</speed>
          <bullet label="pink"/>
        </fire>
      </action></repeat>
      <wait>9</wait>
    </action></repeat>
    <wait>40-$rank*40</wait>
  </action>
</bulletml>
