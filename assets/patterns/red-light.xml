<bulletml type="vertical">
  <!-- Bullets cannot change colour, so each vanishes and leaves another in its place. -->
  <action label="top">
    <repeat><times>3</times><action>
      <repeat><times>20</times><action>
        <fire>
          <direction type="sequence">127</direction>
          <speed>1+$rand*2.4</speed>
          <bulletRef label="red-stop"/>
        </fire>
        <repeat><times>2</times><action>
          <fire>
            <direction type="sequence">120</direction>
            <speed>1+$rand*2.4</speed>
            <bulletRef label="red-stop"/>
          </fire>
        </action></repeat>
        <wait>2</wait>
      </action></repeat>
      <wait>130-$rank*60</wait>
    </action></repeat>
  </action>
  <bullet label="red-stop">
    <action>
      <changeSpeed><speed>0</speed><term>60</term></changeSpeed>
      <wait>100</wait>
      <fire>
        <direction type="aim">$rand*30-15</direction>
        <speed>0</speed>
        <bulletRef label="green-go"/>
      </fire>
      <vanish/>
    </action>
  </bullet>
  <bullet label="green-go">
    <action><changeSpeed><speed>1.6+$rank*1.2</speed><term>50</term></changeSpeed></action>
  </bullet>
</bulletml>
