<templates>
  <template name="baddie" abstract="true">
    <component type="Position"/>
    <component type="Look" size="52" layer="2"/>
    <component type="Body" kind="baddie" radius="17"/>
    <component type="Health" maxhealth="1"/>
    <component type="Drift" speed="105"/>
    <component type="Baddie" points="100"/>
  </template>

  <template name="drone" parent="baddie">
    <component type="Look" image="sprites/drone.svg" color="#ff5d6c"/>
  </template>

  <template name="weaver" parent="baddie">
    <component type="Look" image="sprites/weaver.svg" color="#ffa63d"/>
    <component type="Drift" sway="110"/>
    <component type="Baddie"><param name="points" op="add" value="50"/></component>
  </template>

  <template name="dart" parent="baddie">
    <component type="Look" image="sprites/dart.svg" color="#d4ff4f"/>
    <component type="Baddie" points="150"/>
    <component type="Dive" afterSeconds="1.6" speed="340"/>
  </template>

  <template name="gunboat" parent="baddie">
    <component type="Look" image="sprites/gunboat.svg" color="#b98cff" size="62"/>
    <component type="Body" radius="21"/>
    <component type="Health" maxhealth="3"/>
    <component type="Drift" speed="65"/>
    <component type="Baddie" points="250"/>
    <component type="Cannon" reloadSeconds="2.2" bolts="1" boltSpeed="220"/>
  </template>

  <template name="dreadnought" parent="gunboat">
    <component type="Look" image="sprites/dreadnought.svg" color="#ff6ea9" size="92"/>
    <component type="Body" radius="32"/>
    <component type="Health"><param name="maxhealth" op="mul" value="3"/></component>
    <component type="Drift" speed="48"/>
    <component type="Baddie" points="600"/>
    <component type="Cannon" bolts="3"/>
  </template>

  <template name="mothership" parent="dreadnought">
    <component type="Look" image="sprites/mothership.svg" color="#ff4f7b" size="230"/>
    <component type="Body" radius="64"/>
    <component type="Drift" remove="true"/>
    <component type="Patrol" height="150" reach="250"/>
    <component type="Baddie" points="5000"/>
    <component type="Cannon" reloadSeconds="1.5"/>
  </template>
</templates>
