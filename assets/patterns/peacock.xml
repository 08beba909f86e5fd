<bulletml type="vertical">
  <!-- Nine quills fly out, and each opens into an eye that keeps its heading. -->
  <action label="top">
    <repeat><times>3</times><action>
      <fire>
        <direction type="absolute">84</direction>
        <speed>2.8</speed>
        <bulletRef label="green-quill"/>
      </fire>
      <repeat><times>8</times><action>
        <fire>
          <direction type="sequence">24</direction>
          <speed>2.8</speed>
          <bulletRef label="green-quill"/>
        </fire>
      </action></repeat>
      <wait>90-$rank*45</wait>
      <fire>
        <direction type="absolute">96</direction>
        <speed>2.8</speed>
        <bulletRef label="green-quill"/>
      </fire>
      <repeat><times>7</times><action>
        <fire>
          <direction type="sequence">24</direction>
          <speed>2.8</speed>
          <bulletRef label="green-quill"/>
        </fire>
      </action></repeat>
      <wait>90-$rank*45</wait>
    </action></repeat>
  </action>
  <bullet label="green-quill">
    <action>
      <changeSpeed><speed>0.6</speed><term>50</term></changeSpeed>
      <repeat><times>8</times><action>
        <wait>6</wait>
        <fire>
          <direction type="relative">0</direction>
          <speed>1</speed>
          <bullet label="green"/>
        </fire>
      </action></repeat>
      <fire>
        <direction type="relative">0</direction>
        <speed>1</speed>
        <bullet label="yellow"/>
      </fire>
      <fire>
        <direction type="relative">0</direction>
        <speed>0.4</speed>
        <bulletRef label="violet-eye"><param>0</param></bulletRef>
      </fire>
      <repeat><times>9</times><action>
        <fire>
          <direction type="sequence">36</direction>
          <speed>0.4</speed>
          <bulletRef label="violet-eye"/>
        </fire>
      </action></repeat>
      <vanish/>
    </action>
  </bullet>
  <bullet label="violet-eye">
    <action>
      <wait>24</wait>
      <changeSpeed><speed>0.02</speed><term>1</term></changeSpeed>
      <accel><vertical>1</vertical><term>40</term></accel>
    </action>
  </bullet>
</bulletml>
