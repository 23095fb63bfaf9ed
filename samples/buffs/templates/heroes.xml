<templates>
  <template name="hero">
    <component type="Health" maxhealth="20"/>
    <component type="Armour" rating="1"/>
    <component type="Shield"/>
  </template>

  <template name="snakebite">
    <component type="Poison" seconds="3" perSecond="4"/>
  </template>

  <template name="herb">
    <component type="Regrowth" seconds="60" perSecond="1"/>
  </template>
</templates>
