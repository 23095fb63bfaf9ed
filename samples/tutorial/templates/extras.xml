<templates>
  <template name="banner">
    <component type="Position" x="400" y="200"/>
    <component type="Label" size="48"/>
  </template>

  <template name="gem" parent="coin">
    <component type="Position" y="500"/>
    <component type="Look" shape="triangle" color="#ff7ad9"/>
    <component type="Coin"><param name="points" op="mul" value="3"/></component>
  </template>
</templates>
