<templates>
  <template name="foe">
    <component type="Position"/>
    <component type="Health" maxhealth="20"/>
    <component type="Foe" speed="3"/>
  </template>
</templates>
