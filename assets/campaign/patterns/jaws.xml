<bulletml type="vertical">
  <!-- Two rows of teeth open wide and snap shut. -->
  <action label="top">
    <actionRef label="jaw"><param>1</param></actionRef>
    <wait>50-$rank*30</wait>
  </action>
  <action label="top-left">
    <actionRef label="jaw"><param>-1</param></actionRef>
    <wait>10</wait>
    <fire>
      <direction type="aim">0</direction>
      <speed>1+$rank*0.4</speed>
      <bullet label="violet"/>
    </fire>
    <repeat><times>13+$rank*22</times><action>
      <fire>
        <direction type="sequence">360/(14+$rank*22-$rank*22%1)</direction>
        <speed>1+$rank*0.4</speed>
        <bullet label="violet"/>
      </fire>
    </action></repeat>
  </action>
  <action label="jaw">
    <fire><direction type="aim">80*$1</direction><speed>1.5</speed><bullet label="pink"/></fire>
    <repeat><times>9</times><action>
      <fire>
        <direction type="sequence">-8*$1</direction>
        <speed>1.4+$rank*0.5</speed>
        <bullet label="pink"/>
      </fire>
      <repeat><times>1+$rank*3</times><action>
        <fire>
          <direction type="sequence">-0.3*$1</direction>
          <speed type="sequence">0.18</speed>
          <bullet label="pink"/>
        </fire>
      </action></repeat>
      <wait>6</wait>
    </action></repeat>
  </action>
</bulletml>
