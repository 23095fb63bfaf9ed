<templates>
  <template name="capsule" abstract="true">
    <component type="Position"/>
    <component type="Look" size="44"/>
    <component type="Body" kind="capsule" radius="22"/>
    <component type="Drift" speed="100"/>
  </template>

  <template name="rapid-capsule" parent="capsule">
    <component type="Look" image="sprites/rapid.svg" color="#ffe66d"/>
    <component type="Capsule" holds="rapid-fire"/>
  </template>

  <template name="spread-capsule" parent="capsule">
    <component type="Look" image="sprites/spread.svg" color="#6de9ff"/>
    <component type="Capsule" holds="spread-shot"/>
  </template>

  <template name="rapid-fire">
    <component type="PowerUp" name="rapid fire" seconds="8"/>
    <component type="RapidFire" factor="2"/>
  </template>

  <template name="spread-shot">
    <component type="PowerUp" name="spread shot" seconds="8"/>
    <component type="Spread" slant="0.18"/>
  </template>
</templates>
