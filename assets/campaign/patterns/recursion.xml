<bulletml type="vertical">
  <!-- Each call makes three more, twice over. -->
  <action label="top">
    <fire>
      <direction type="aim">$rand*30</direction>
      <speed>1.8</speed>
      <bulletRef label="red-call"/>
    </fire>
    <repeat><times>4+$rank*5</times><action>
      <fire>
        <direction type="sequence">360/(5+$rank*5-$rank*5%1)</direction>
        <speed>1.8</speed>
        <bulletRef label="red-call"/>
      </fire>
    </action></repeat>
    <wait>75-$rank*35</wait>
  </action>
  <bullet label="red-call">
    <action>
      <changeSpeed><speed>0.6</speed><term>36</term></changeSpeed>
      <wait>36</wait>
      <fire>
        <direction type="relative">-38</direction>
        <speed>1.5</speed>
        <bulletRef label="orange-call"/>
      </fire>
      <repeat><times>2</times><action>
        <fire>
          <direction type="sequence">38</direction>
          <speed>1.5</speed>
          <bulletRef label="orange-call"/>
        </fire>
      </action></repeat>
      <vanish/>
    </action>
  </bullet>
  <bullet label="orange-call">
    <action>
      <changeSpeed><speed>0.6</speed><term>30</term></changeSpeed>
      <wait>30</wait>
      <fire>
        <direction type="relative">0-1*(24+$rand*6)</direction>
        <speed>1.1+$rank*0.6</speed>
        <bullet label="yellow"/>
      </fire>
      <repeat><times>2</times><action>
        <fire>
          <direction type="sequence">24+$rand*6</direction>
          <speed>1.1+$rank*0.6</speed>
          <bullet label="yellow"/>
        </fire>
      </action></repeat>
      <vanish/>
    </action>
  </bullet>
</bulletml>
