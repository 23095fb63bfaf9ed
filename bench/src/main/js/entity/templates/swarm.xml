<templates>
  <template name="bee">
    <component type="Position"/>
    <component type="Look" shape="triangle" color="gold" size="4"/>
    <component type="Fly" vx="60" vy="0"/>
  </template>
</templates>
