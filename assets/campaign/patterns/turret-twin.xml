<bulletml type="vertical">
  <!-- Two streams that close like scissors. -->
  <action label="top"><actionRef label="blade"><param>1</param></actionRef></action>
  <action label="top-other"><actionRef label="blade"><param>-1</param></actionRef></action>
  <action label="blade">
    <fire>
      <direction type="aim">20*$1</direction>
      <speed>1.6+$rank*0.7</speed>
      <bullet label="orange"/>
    </fire>
    <repeat><times>3+$rank*4</times><action>
      <wait>6</wait>
      <fire>
        <direction type="sequence">-20*$1/(3+$rank*4)</direction>
        <speed type="sequence">0</speed>
        <bullet label="orange"/>
      </fire>
    </action></repeat>
    <wait>40-$rank*30</wait>
  </action>
</bulletml>
