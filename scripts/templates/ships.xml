<templates>
  <template name="ship">
    <component type="Position" angle="-1.5708"/>
    <component type="Look" shape="triangle" color="#7fd4ff" size="32" layer="2"/>
    <component type="Body" kind="ship" radius="16"/>
    <component type="Health" maxhealth="8"/>
    <component type="Ship" name="Ship" speed="260" reloadSeconds="0.4"/>
  </template>

  <template name="lifeboat">
    <component type="Position"/>
    <component type="Look" shape="box" color="#8dff9c" size="20"/>
    <component type="Body" kind="friendly" radius="14"/>
    <component type="Health" maxhealth="1"/>
    <component type="Drift" speed="80"/>
    <component type="Friendly" points="700"/>
  </template>
</templates>
