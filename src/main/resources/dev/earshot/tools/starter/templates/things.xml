<templates>
  <template name="hero">
    <component type="Position" x="300" y="300"/>
    <component type="Look" shape="box" size="32" layer="1"/>
    <component type="Label" size="16"/>
    <component type="Hero" speed="240"/>
  </template>

  <template name="coin">
    <component type="Position" x="500" y="300"/>
    <component type="Look" shape="circle" color="#ffd84d" size="20"/>
    <component type="Coin" points="10" reach="26"/>
  </template>
</templates>
