<templates>
  <template name="enemy" abstract="true">
    <component type="Position"/>
    <component type="Look" shape="triangle" color="red"/>
    <component type="Health" maxhealth="30"/>
    <component type="Loot">
      <param name="drop" item="fuel" count="2"/>
      <param name="taunts"><item value="Grr"/></param>
    </component>
  </template>

  <template name="elite" abstract="true">
    <component type="Health"><param name="maxhealth" op="mul" value="2"/></component>
    <component type="Look" color="gold"/>
  </template>

  <template name="grunt" parent="enemy"/>

  <template name="captain" parent="enemy elite">
    <component type="Health"><param name="maxhealth" op="add" value="5"/></component>
    <component type="Loot">
      <param name="drop" count="6"/>
      <param name="taunts" op="add"><item value="Yield!"/></param>
    </component>
  </template>
</templates>
