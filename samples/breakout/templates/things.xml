<templates>
  <template name="paddle" abstract="true">
    <component type="Position" y="560"/>
    <component type="Look" shape="box" size="110" height="18"/>
    <component type="Label" size="13"/>
    <component type="Paddle" speed="480"/>
  </template>
  <template name="leftPaddle" parent="paddle">
    <component type="Position" x="250"/>
    <component type="Look" color="#1f6fd1"/>
  </template>
  <template name="rightPaddle" parent="paddle">
    <component type="Position" x="550"/>
    <component type="Look" color="#c9304f"/>
  </template>

  <template name="ball">
    <component type="Position"/>
    <component type="Look" size="14"/>
    <component type="Ball" speed="330"/>
  </template>

  <template name="match">
    <component type="Match"/>
  </template>
  <template name="scoreboard">
    <component type="Position" x="400" y="30"/>
    <component type="Label" size="20"/>
    <component type="Scoreboard"/>
  </template>
  <template name="banner">
    <component type="Position" x="400" y="340"/>
    <component type="Label" size="56"/>
  </template>
</templates>
