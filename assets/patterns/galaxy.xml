<bulletml type="vertical">
  <!-- Two arms, each a spray of stars with a little randomness in angle and speed. -->
  <action label="top"><actionRef label="turn"><param>0</param></actionRef></action>
  <action label="turn">
    <repeat><times>2</times><action>
      <actionRef label="arm"><param>$1</param></actionRef>
      <actionRef label="arm"><param>$1+180</param></actionRef>
    </action></repeat>
    <wait>2-$rank</wait>
    <actionRef label="turn"><param>$1+2.6</param></actionRef>
  </action>
  <action label="arm">
    <fire>
      <direction type="absolute">$1+$rand*14</direction>
      <speed>0.85+$rand*0.1</speed>
      <bulletRef label="yellow-star"/>
    </fire>
    <fire>
      <direction type="absolute">$1-10+$rand*34</direction>
      <speed>0.75+$rand*0.3</speed>
      <bulletRef label="pink-star"/>
    </fire>
    <fire>
      <direction type="absolute">$1-30+$rand*74</direction>
      <speed>0.7+$rand*0.4</speed>
      <bulletRef label="violet-star"/>
    </fire>
  </action>
  <bullet label="yellow-star">
    <action>
      <changeDirection>
        <direction type="sequence">0.3</direction>
        <term>240</term>
      </changeDirection>
    </action>
  </bullet>
  <bullet label="pink-star">
    <action>
      <changeDirection>
        <direction type="sequence">0.3</direction>
        <term>240</term>
      </changeDirection>
    </action>
  </bullet>
  <bullet label="violet-star">
    <action>
      <changeDirection>
        <direction type="sequence">0.3</direction>
        <term>240</term>
      </changeDirection>
    </action>
  </bullet>
</bulletml>
