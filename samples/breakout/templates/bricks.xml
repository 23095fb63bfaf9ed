<templates>
  <template name="brick">
    <component type="Position"/>
    <component type="Look" shape="box" size="72" height="24" color="#d9822b"/>
    <component type="Health" maxhealth="1"/>
    <component type="Brick" points="10"/>
  </template>
  <template name="hardBrick" parent="brick">
    <component type="Look" color="#c8ced8"/>
    <component type="Health" maxhealth="2"/>
    <component type="Brick" points="30"/>
  </template>

  <template name="powerUp" abstract="true">
    <component type="Position"/>
    <component type="Look" size="24"/>
    <component type="Label" size="14"/>
    <component type="PowerUp" speed="140"/>
  </template>

  <template name="wide" parent="powerUp">
    <component type="Look" color="#1d8a4a"/>
    <component type="Label" text="W"/>
    <component type="PowerUp" effect="wide"/>
  </template>
  <template name="wideBrick" parent="brick">
    <component type="Look" color="#1d8a4a"/>
    <component type="Brick" drops="wide"/>
  </template>

  <template name="multiball" parent="powerUp">
    <component type="Look" color="#8445c9"/>
    <component type="Label" text="M"/>
    <component type="PowerUp" effect="multiball"/>
  </template>
  <template name="multiballBrick" parent="brick">
    <component type="Look" color="#8445c9"/>
    <component type="Brick" drops="multiball"/>
  </template>

  <template name="life" parent="powerUp">
    <component type="Look" color="#c9304f"/>
    <component type="Label" text="+"/>
    <component type="PowerUp" effect="life"/>
  </template>
  <template name="lifeBrick" parent="brick">
    <component type="Look" color="#c9304f"/>
    <component type="Brick" drops="life"/>
  </template>
</templates>
