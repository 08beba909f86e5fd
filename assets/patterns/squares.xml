<bulletml type="vertical">
  <!-- A side is straight when speed grows as 1/cos of the angle. 1 + x*x*0.00021 is close
       enough. -->
  <action label="top">
    <repeat><times>3</times><action>
      <actionRef label="square"><param>0</param></actionRef>
      <wait>50-$rank*28</wait>
      <actionRef label="diamond"><param>45</param></actionRef>
      <wait>50-$rank*28</wait>
    </action></repeat>
  </action>
  <action label="square">
    <actionRef label="square-side"><param>$1+0</param></actionRef>
    <actionRef label="square-side"><param>$1+90</param></actionRef>
    <actionRef label="square-side"><param>$1+180</param></actionRef>
    <actionRef label="square-side"><param>$1+270</param></actionRef>
  </action>
  <action label="diamond">
    <actionRef label="diamond-side"><param>$1+0</param></actionRef>
    <actionRef label="diamond-side"><param>$1+90</param></actionRef>
    <actionRef label="diamond-side"><param>$1+180</param></actionRef>
    <actionRef label="diamond-side"><param>$1+270</param></actionRef>
  </action>
  <action label="square-side">
    <fire>
      <direction type="absolute">$1</direction>
      <speed>1</speed>
      <bullet label="green"/>
    </fire>
    <actionRef label="square-pair"><param>$1</param><param>9</param></actionRef>
    <actionRef label="square-pair"><param>$1</param><param>18</param></actionRef>
    <actionRef label="square-pair"><param>$1</param><param>26</param></actionRef>
    <actionRef label="square-pair"><param>$1</param><param>33</param></actionRef>
    <actionRef label="square-pair"><param>$1</param><param>39</param></actionRef>
    <fire>
      <direction type="absolute">$1+45</direction>
      <speed>1.414</speed>
      <bullet label="green"/>
    </fire>
  </action>
  <action label="diamond-side">
    <fire>
      <direction type="absolute">$1</direction>
      <speed>1</speed>
      <bullet label="yellow"/>
    </fire>
    <actionRef label="diamond-pair"><param>$1</param><param>9</param></actionRef>
    <actionRef label="diamond-pair"><param>$1</param><param>18</param></actionRef>
    <actionRef label="diamond-pair"><param>$1</param><param>26</param></actionRef>
    <actionRef label="diamond-pair"><param>$1</param><param>33</param></actionRef>
    <actionRef label="diamond-pair"><param>$1</param><param>39</param></actionRef>
    <fire>
      <direction type="absolute">$1+45</direction>
      <speed>1.414</speed>
      <bullet label="yellow"/>
    </fire>
  </action>
  <action label="square-pair">
    <fire>
      <direction type="absolute">$1+$2</direction>
      <speed>1+$2*$2*0.00018</speed>
      <bullet label="green"/>
    </fire>
    <fire>
      <direction type="absolute">$1-$2</direction>
      <speed type="sequence">0</speed>
      <bullet label="green"/>
    </fire>
  </action>
  <action label="diamond-pair">
    <fire>
      <direction type="absolute">$1+$2</direction>
      <speed>1+$2*$2*0.00018</speed>
      <bullet label="yellow"/>
    </fire>
    <fire>
      <direction type="absolute">$1-$2</direction>
      <speed type="sequence">0</speed>
      <bullet label="yellow"/>
    </fire>
  </action>
</bulletml>
