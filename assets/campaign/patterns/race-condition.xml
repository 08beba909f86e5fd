<bulletml type="vertical">
  <!-- Two threads, one slow and one fast. Which arrives first depends on where the ship is. -->
  <action label="top">
    <repeat><times>48</times><action>
      <fire>
        <direction type="sequence">40.5</direction>
        <speed>0.85+$rank*0.3</speed>
        <bullet label="violet"/>
      </fire>
      <repeat><times>9</times><action>
        <fire>
          <direction type="sequence">36</direction>
          <speed>0.85+$rank*0.3</speed>
          <bullet label="violet"/>
        </fire>
      </action></repeat>
      <wait>15-$rank*8</wait>
    </action></repeat>
  </action>
  <action label="top-fast">
    <repeat><times>8</times><action>
      <wait>62-$rank*32</wait>
      <repeat><times>2+$rank*2</times><action>
        <fire>
          <direction type="aim">-51</direction>
          <speed>2+$rank*0.7</speed>
          <bullet label="orange"/>
        </fire>
        <repeat><times>6</times><action>
          <fire>
            <direction type="sequence">17</direction>
            <speed>2+$rank*0.7</speed>
            <bullet label="orange"/>
          </fire>
        </action></repeat>
        <wait>4</wait>
      </action></repeat>
    </action></repeat>
  </action>
</bulletml>
