<bulletml type="vertical">
  <!-- The strands are mirror images: the parameter is the way that each first bends. -->
  <action label="top">
    <repeat><times>4</times><action>
      <fire>
        <direction type="aim">0</direction>
        <speed>0</speed>
        <bulletRef label="yellow-spool"/>
      </fire>
      <fire>
        <direction type="aim">50</direction>
        <speed>0</speed>
        <bulletRef label="yellow-spool"/>
      </fire>
      <fire>
        <direction type="aim">-50</direction>
        <speed>0</speed>
        <bulletRef label="yellow-spool"/>
      </fire>
      <wait>150-$rank*70</wait>
    </action></repeat>
  </action>
  <bullet label="yellow-spool">
    <action>
      <repeat><times>24</times><action>
        <fire>
          <direction type="relative">-45</direction>
          <speed>1.6</speed>
          <bulletRef label="pink-strand"><param>1</param></bulletRef>
        </fire>
        <fire>
          <direction type="relative">45</direction>
          <speed>1.6</speed>
          <bulletRef label="green-strand"><param>-1</param></bulletRef>
        </fire>
        <wait>4</wait>
      </action></repeat>
      <vanish/>
    </action>
  </bullet>
  <bullet label="pink-strand">
    <action><actionRef label="weave"><param>$1</param></actionRef></action>
  </bullet>
  <bullet label="green-strand">
    <action><actionRef label="weave"><param>$1</param></actionRef></action>
  </bullet>
  <action label="weave">
    <repeat><times>6</times><action>
      <changeDirection>
        <direction type="sequence">2*$1</direction>
        <term>45</term>
      </changeDirection>
      <wait>45</wait>
      <changeDirection>
        <direction type="sequence">-2*$1</direction>
        <term>45</term>
      </changeDirection>
      <wait>45</wait>
    </action></repeat>
  </action>
</bulletml>
