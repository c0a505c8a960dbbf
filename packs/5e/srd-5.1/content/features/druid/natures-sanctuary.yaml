id: features.druid.natures-sanctuary
type: feature
effects:
  - { target: sanctuary.beastsAndPlantsDc, op: atLeast, value: spellcasting.druid.dc }
