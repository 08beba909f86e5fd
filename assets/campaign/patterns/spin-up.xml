<bulletml type="vertical">
  <!-- Four blades, turning faster and faster. -->
  <action label="top"><actionRef label="blade"><param>0</param></actionRef></action>
  <action label="top-aim">
    <repeat><times>99</times><action>
      <wait>110-$rank*50</wait>
      <fire>
        <direction type="aim">-12</direction>
        <speed>1.7+$rank*0.6</speed>
        <bullet label="red"/>
      </fire>
      <repeat><times>2</times><action>
        <fire>
          <direction type="sequence">12</direction>
          <speed>1.7+$rank*0.6</speed>
          <bullet label="red"/>
        </fire>
      </action></repeat>
    </action></repeat>
  </action>
  <action label="blade">
    <fire>
      <direction type="absolute">$1*(5+$1*0.02)</direction>
      <speed>1.4+$rank*0.6</speed>
      <bullet label="green"/>
    </fire>
    <repeat><times>3</times><action>
      <fire>
        <direction type="sequence">90</direction>
        <speed>1.4+$rank*0.6</speed>
        <bullet label="green"/>
      </fire>
    </action></repeat>
    <fire>
      <direction type="sequence">96</direction>
      <speed>1.2+$rank*0.5</speed>
      <bullet label="green"/>
    </fire>
    <repeat><times>3</times><action>
      <fire>
        <direction type="sequence">90</direction>
        <speed>1.2+$rank*0.5</speed>
        <bullet label="green"/>
      </fire>
    </action></repeat>
    <fire>
      <direction type="sequence">96</direction>
      <speed>1+$rank*0.4</speed>
      <bullet label="yellow"/>
    </fire>
    <repeat><times>3</times><action>
      <fire>
        <direction type="sequence">90</direction>
        <speed>1+$rank*0.4</speed>
        <bullet label="yellow"/>
      </fire>
    </action></repeat>
    <wait>10-$rank*5.5</wait>
    <actionRef label="blade"><param>$1+1</param></actionRef>
  </action>
</bulletml>
