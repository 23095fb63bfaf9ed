<templates>
  <template name="&lt;img src=x&gt;">
    <component type="Position" x="40" y="30"/>
    <component type="Look"/>
    <component type="Slide"/>
  </template>
</templates>
