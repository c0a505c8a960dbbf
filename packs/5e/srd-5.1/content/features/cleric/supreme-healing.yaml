id: features.cleric.supreme-healing
type: feature
effects:
  - { target: spellcasting.maximizeHealing, op: set, value: true }
