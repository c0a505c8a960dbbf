id: features.cleric.bonus-proficiency
type: feature
effects:
  - { target: proficiencies.armor, op: grant, value: { tag: heavy } }
