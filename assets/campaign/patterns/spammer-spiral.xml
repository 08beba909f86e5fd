<bulletml type="vertical">
  <!-- A five-armed spiral. -->
  <action label="top">
    <fire><direction type="aim">0</direction><speed>1.2</speed><bullet label="pink"/></fire>
    <repeat><times>9+$rank*12</times><action>
      <fire>
        <direction type="sequence">83</direction>
        <speed>1.2+$rank*0.5</speed>
        <bullet label="pink"/>
      </fire>
      <repeat><times>4</times><action>
        <fire>
          <direction type="sequence">72</direction>
          <speed>1.2+$rank*0.5</speed>
          <bullet label="pink"/>
        </fire>
      </action></repeat>
      <wait>9-$rank*5</wait>
    </action></repeat>
    <wait>20</wait>
  </action>
</bulletml>
