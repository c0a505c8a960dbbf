id: traits.menacing
type: trait
effects:
  - { target: proficiencies.skills, op: grant, value: { tag: skill.intimidation } }
