<templates>
  <template name="line">
    <component type="Position" x="400"/>
    <component type="Label" size="24"/>
  </template>
</templates>
