<templates>
  <template name="laser">
    <component type="Position"/>
    <component type="Look" image="sprites/laser.svg" size="16" layer="1"/>
    <component type="Body" kind="laser" radius="6"/>
    <component type="Drift" speed="-900"/>
    <component type="Shot" damage="1" hostile="false"/>
  </template>

  <template name="bolt" parent="laser">
    <component type="Look" image="sprites/bolt.svg" size="28"/>
    <component type="Body" kind="bolt" radius="5"/>
    <component type="Drift" speed="220"/>
    <component type="Shot" hostile="true"/>
  </template>
</templates>
