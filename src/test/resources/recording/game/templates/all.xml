<templates>
  <template name="hero">
    <component type="Position" x="10" y="20"/>
    <component type="Health" maxhealth="5"/>
    <component type="Pack"/>
  </template>
  <template name="spark">
    <component type="Position"/>
  </template>
</templates>
