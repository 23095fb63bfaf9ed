<templates>
  <template name="waves"><component type="Waves" seed="0"/></template>
  <template name="foe">
    <component type="Position"/><component type="Health" maxhealth="9"/><component type="Foe" name="foe" speed="1"/>
  </template>
  <template name="shield"><component type="Health" maxhealth="2"/></template>
  <template name="tower"><component type="Tower"/></template>
  <template name="poison"><component type="Poison"/></template>
</templates>
