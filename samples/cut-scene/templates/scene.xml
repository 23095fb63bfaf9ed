<templates>
  <template name="ferry"><component type="FerryScene"/></template>
</templates>
