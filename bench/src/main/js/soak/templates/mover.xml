<templates>
  <template name="mover">
    <component type="Position"/>
    <component type="Look" color="orange" size="12"/>
  </template>
</templates>
