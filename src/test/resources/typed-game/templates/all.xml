<templates>
  <template name="thing" abstract="true">
    <component type="Position"/>
  </template>
  <template name="hero" parent="thing">
    <component type="Hero" speed="3"/>
    <component type="Glow" radius="2"/>
    <component type="Door"/>
  </template>
</templates>
