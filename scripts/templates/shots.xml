<templates>
  <template name="laser">
    <component type="Position"/>
    <component type="Look" shape="circle" color="#ffffff" size="6"/>
    <component type="Body" kind="laser" radius="5"/>
    <component type="Drift" speed="-700"/>
    <component type="Shot" damage="1"/>
  </template>

  <template name="bolt" parent="laser">
    <component type="Look" color="#ff3df2"/>
    <component type="Body" kind="bolt"/>
    <component type="Drift" speed="280"/>
  </template>
</templates>
