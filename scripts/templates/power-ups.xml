<templates>
  <template name="capsule">
    <component type="Position"/>
    <component type="Look" shape="circle" color="#ffe66d" size="18"/>
    <component type="Body" kind="capsule" radius="14"/>
    <component type="Drift" speed="100"/>
    <component type="Capsule" holds="rapid-fire"/>
  </template>

  <template name="rapid-fire">
    <component type="Position"/>
    <component type="Look" shape="circle" color="#ffe66d55" size="48" layer="1"/>
    <component type="RapidFire" seconds="5" factor="3"/>
  </template>
</templates>
