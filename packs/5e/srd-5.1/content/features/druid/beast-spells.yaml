id: features.druid.beast-spells
type: feature
effects:
  - { target: spellcasting.beastSpells, op: set, value: true }
