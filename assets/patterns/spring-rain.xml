<bulletml type="vertical">
  <!-- Two clouds fly up to the top, cross the field and let go of drops as they pass. -->
  <action label="top">
    <fire>
      <direction type="absolute">-53</direction>
      <speed>3</speed>
      <bulletRef label="violet-cloud"><param>90</param></bulletRef>
    </fire>
    <fire>
      <direction type="absolute">53</direction>
      <speed>3</speed>
      <bulletRef label="violet-cloud"><param>-90</param></bulletRef>
    </fire>
    <wait>200</wait>
  </action>
  <bullet label="violet-cloud">
    <action>
      <wait>58</wait>
      <changeDirection><direction type="absolute">$1</direction><term>1</term></changeDirection>
      <changeSpeed><speed>1.2</speed><term>1</term></changeSpeed>
      <repeat><times>24+$rank*24</times><action>
        <wait>240/(24+$rank*24)</wait>
        <fire>
          <direction type="absolute">176+$rand*8</direction>
          <speed>0.8+$rand*0.5</speed>
          <bullet label="green"/>
        </fire>
        <repeat><times>2</times><action>
          <fire>
            <direction type="sequence">0</direction>
            <speed type="sequence">0.04</speed>
            <bullet label="green"/>
          </fire>
        </action></repeat>
      </action></repeat>
      <vanish/>
    </action>
  </bullet>
</bulletml>
