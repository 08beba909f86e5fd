<bulletml type="vertical">
  <!-- Each pair of numbers is an angle and a speed on the outline, mirrored left and right. -->
  <action label="top">
    <repeat><times>4</times><action>
      <actionRef label="heart"><param>0.75</param></actionRef>
      <actionRef label="small-heart"><param>0.45</param></actionRef>
      <wait>95-$rank*50</wait>
    </action></repeat>
  </action>
  <action label="heart">
    <fire>
      <direction type="absolute">0</direction>
      <speed>0.5*$1</speed>
      <bullet label="red"/>
    </fire>
    <fire>
      <direction type="absolute">180</direction>
      <speed>1.7*$1</speed>
      <bullet label="red"/>
    </fire>
    <actionRef label="heart-pair"><param>5</param><param>0.72*$1</param></actionRef>
    <actionRef label="heart-pair"><param>11</param><param>0.93*$1</param></actionRef>
    <actionRef label="heart-pair"><param>19</param><param>1.16*$1</param></actionRef>
    <actionRef label="heart-pair"><param>27</param><param>1.35*$1</param></actionRef>
    <actionRef label="heart-pair"><param>35</param><param>1.51*$1</param></actionRef>
    <actionRef label="heart-pair"><param>44</param><param>1.62*$1</param></actionRef>
    <actionRef label="heart-pair"><param>53</param><param>1.69*$1</param></actionRef>
    <actionRef label="heart-pair"><param>62</param><param>1.7*$1</param></actionRef>
    <actionRef label="heart-pair"><param>71</param><param>1.66*$1</param></actionRef>
    <actionRef label="heart-pair"><param>80</param><param>1.58*$1</param></actionRef>
    <actionRef label="heart-pair"><param>89</param><param>1.47*$1</param></actionRef>
    <actionRef label="heart-pair"><param>99</param><param>1.35*$1</param></actionRef>
    <actionRef label="heart-pair"><param>111</param><param>1.24*$1</param></actionRef>
    <actionRef label="heart-pair"><param>124</param><param>1.17*$1</param></actionRef>
    <actionRef label="heart-pair"><param>138</param><param>1.15*$1</param></actionRef>
    <actionRef label="heart-pair"><param>151</param><param>1.2*$1</param></actionRef>
    <actionRef label="heart-pair"><param>163</param><param>1.31*$1</param></actionRef>
    <actionRef label="heart-pair"><param>173</param><param>1.48*$1</param></actionRef>
  </action>
  <action label="small-heart">
    <fire>
      <direction type="absolute">0</direction>
      <speed>0.5*$1</speed>
      <bullet label="pink"/>
    </fire>
    <fire>
      <direction type="absolute">180</direction>
      <speed>1.7*$1</speed>
      <bullet label="pink"/>
    </fire>
    <actionRef label="small-heart-pair"><param>11</param><param>0.93*$1</param></actionRef>
    <actionRef label="small-heart-pair"><param>27</param><param>1.35*$1</param></actionRef>
    <actionRef label="small-heart-pair"><param>44</param><param>1.62*$1</param></actionRef>
    <actionRef label="small-heart-pair"><param>62</param><param>1.7*$1</param></actionRef>
    <actionRef label="small-heart-pair"><param>80</param><param>1.58*$1</param></actionRef>
    <actionRef label="small-heart-pair"><param>99</param><param>1.35*$1</param></actionRef>
    <actionRef label="small-heart-pair"><param>124</param><param>1.17*$1</param></actionRef>
    <actionRef label="small-heart-pair"><param>151</param><param>1.2*$1</param></actionRef>
    <actionRef label="small-heart-pair"><param>170</param><param>1.42*$1</param></actionRef>
  </action>
  <action label="heart-pair">
    <fire><direction type="absolute">$1</direction><speed>$2</speed><bullet label="red"/></fire>
    <fire>
      <direction type="absolute">-$1</direction>
      <speed>$2</speed>
      <bullet label="red"/>
    </fire>
  </action>
  <action label="small-heart-pair">
    <fire>
      <direction type="absolute">$1</direction>
      <speed>$2</speed>
      <bullet label="pink"/>
    </fire>
    <fire>
      <direction type="absolute">-$1</direction>
      <speed>$2</speed>
      <bullet label="pink"/>
    </fire>
  </action>
</bulletml>
