<bulletml type="vertical">
  <!-- Eight arms wave. They come in lengths, with room to cross between. -->
  <action label="top">
    <repeat><times>8</times><action>
      <repeat><times>3+$rank*4</times><action>
        <fire>
          <direction type="relative">22.5</direction>
          <speed>1.5+$rank*0.6</speed>
          <bullet label="violet"/>
        </fire>
        <repeat><times>7</times><action>
          <fire>
            <direction type="sequence">45</direction>
            <speed>1.5+$rank*0.6</speed>
            <bullet label="violet"/>
          </fire>
        </action></repeat>
        <wait>7-$rank*3</wait>
      </action></repeat>
      <wait>15-$rank*6</wait>
    </action></repeat>
  </action>
  <action label="top-wave">
    <changeDirection>
      <direction type="sequence">0.55</direction>
      <term>72</term>
    </changeDirection>
    <wait>72</wait>
    <changeDirection>
      <direction type="sequence">-0.55</direction>
      <term>144</term>
    </changeDirection>
    <wait>144</wait>
    <changeDirection>
      <direction type="sequence">0.55</direction>
      <term>60</term>
    </changeDirection>
  </action>
  <action label="top-aim">
    <repeat><times>4</times><action>
      <wait>65</wait>
      <repeat><times>1+$rank*2.4</times><action>
        <fire>
          <direction type="aim">-15</direction>
          <speed>1.3+$rank*0.5</speed>
          <bullet label="yellow"/>
        </fire>
        <repeat><times>2</times><action>
          <fire>
            <direction type="sequence">15</direction>
            <speed>1.3+$rank*0.5</speed>
            <bullet label="yellow"/>
          </fire>
        </action></repeat>
        <wait>2</wait>
      </action></repeat>
    </action></repeat>
  </action>
</bulletml>
