<templates>
  <template name="crate">
    <component type="Position"/>
  </template>
</templates>
