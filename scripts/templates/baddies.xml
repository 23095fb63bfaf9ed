<templates>
  <template name="baddie" abstract="true">
    <component type="Position" angle="1.5708"/>
    <component type="Look" shape="triangle" color="#ff6b6b" size="28" layer="1"/>
    <component type="Body" kind="baddie" radius="14"/>
    <component type="Health" maxhealth="1"/>
    <component type="Drift" speed="110"/>
    <component type="Baddie" points="400" ramDamage="1"/>
  </template>

  <template name="drone" parent="baddie"/>

  <template name="weaver" parent="baddie">
    <component type="Look" color="#ffb347"/>
    <component type="Drift" sway="100"/>
    <component type="Baddie"><param name="points" op="add" value="150"/></component>
  </template>

  <template name="gunboat" parent="baddie">
    <component type="Look" shape="box" color="#d98cff"/>
    <component type="Health" maxhealth="2"/>
    <component type="Drift" speed="80"/>
    <component type="Baddie" points="650"/>
    <component type="Cannon" reloadSeconds="2.5"/>
  </template>

  <template name="dreadnought" parent="gunboat">
    <component type="Look" size="48"/>
    <component type="Body" radius="24"/>
    <component type="Health"><param name="maxhealth" op="mul" value="2"/></component>
    <component type="Baddie" points="1100" ramDamage="3"/>
  </template>
</templates>
