<templates>
  <template name="seat">
    <component type="Seat" name="Pilot" playerId="0" color="white" lane="400" ships="3"/>
  </template>

  <template name="ship">
    <component type="Position"/>
    <component type="Look" image="sprites/ship.svg" size="56" layer="3"/>
    <component type="Body" kind="ship" radius="12"/>
    <component type="Health" maxhealth="3"/>
    <component type="Shield" seconds="1.5"/>
    <component type="Ship" name="Ship" speed="380" reloadSeconds="0.2"/>
  </template>

  <template name="lifeboat">
    <component type="Position"/>
    <component type="Look" image="sprites/lifeboat.svg" color="#8dff9c" size="48"/>
    <component type="Body" kind="friendly" radius="16"/>
    <component type="Health" maxhealth="1"/>
    <component type="Drift" speed="80"/>
    <component type="Friendly" points="500"/>
  </template>
</templates>
