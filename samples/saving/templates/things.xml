<templates>
  <template name="hero">
    <component type="Health" maxhealth="20"/>
    <component type="Hero"/>
  </template>
</templates>
