<templates>
  <template name="trap">
    <component type="Touchy"/>
    <component type="Proxied"/>
    <component type="Health" maxhealth="50"/>
  </template>
</templates>
