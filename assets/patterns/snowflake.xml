<bulletml type="vertical">
  <!-- A bullet that fires copies of a smaller bullet is a fractal. -->
  <action label="top">
    <repeat><times>3</times><action>
      <fire>
        <direction type="absolute">$rand*60</direction>
        <speed>1.8</speed>
        <bulletRef label="violet-arm"/>
      </fire>
      <repeat><times>5</times><action>
        <fire>
          <direction type="sequence">60</direction>
          <speed>1.8</speed>
          <bulletRef label="violet-arm"/>
        </fire>
      </action></repeat>
      <wait>190-$rank*90</wait>
    </action></repeat>
  </action>
  <bullet label="violet-arm">
    <action>
      <repeat><times>3</times><action>
        <repeat><times>4</times><action>
          <wait>5</wait>
          <fire>
            <direction type="relative">0</direction>
            <speed>0</speed>
            <bulletRef label="violet-ice"/>
          </fire>
        </action></repeat>
        <fire>
          <direction type="relative">-60</direction>
          <speed>1</speed>
          <bulletRef label="pink-twig"/>
        </fire>
        <fire>
          <direction type="relative">60</direction>
          <speed>1</speed>
          <bulletRef label="pink-twig"/>
        </fire>
      </action></repeat>
      <vanish/>
    </action>
  </bullet>
  <bullet label="pink-twig">
    <action>
      <repeat><times>3</times><action>
        <wait>7</wait>
        <fire>
          <direction type="relative">0</direction>
          <speed>0</speed>
          <bulletRef label="pink-ice"/>
        </fire>
      </action></repeat>
      <vanish/>
    </action>
  </bullet>
  <bullet label="violet-ice"><action><actionRef label="melt"/></action></bullet>
  <bullet label="pink-ice"><action><actionRef label="melt"/></action></bullet>
  <action label="melt">
    <wait>70</wait>
    <changeSpeed><speed>1.3</speed><term>90</term></changeSpeed>
  </action>
</bulletml>
