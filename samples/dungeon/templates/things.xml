<templates>
  <template name="wall">
    <component type="Position"/>
    <component type="Look" shape="box" color="#4a4458" size="80"/>
  </template>

  <template name="coin">
    <component type="Position"/>
    <component type="Look" shape="circle" color="#ffd84d" size="20"/>
    <component type="Coin"/>
  </template>

  <template name="hero">
    <component type="Position"/>
    <component type="Look" shape="circle" color="#6ec6ff" size="40" layer="1"/>
    <component type="Walker"/>
    <component type="Hero"/>
  </template>

  <template name="guard">
    <component type="Position"/>
    <component type="Look" shape="circle" color="#ff6e6e" size="40" layer="1"/>
    <component type="Walker"/>
    <component type="Guard"/>
  </template>
</templates>
