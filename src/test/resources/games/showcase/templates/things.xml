<templates>
  <template name="thing">
    <component type="Position"/>
    <component type="Look"/>
    <component type="Label"/>
  </template>
</templates>
