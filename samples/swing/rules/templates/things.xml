<templates>
  <template name="basket">
    <component type="Position" x="240" y="330"/>
    <component type="Look" shape="box" color="#c8964b" size="40"/>
    <component type="Basket"/>
  </template>

  <template name="apple">
    <component type="Position"/>
    <component type="Look" color="#e5484d"/>
    <component type="Falling"/>
  </template>
</templates>
