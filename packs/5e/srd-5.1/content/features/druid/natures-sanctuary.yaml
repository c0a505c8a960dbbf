id: features.druid.natures-sanctuary
type: feature
effects:
  - { target: sanctuary.beastsAndPlantsDc, op: set, value: spellcasting.druid.dc }
