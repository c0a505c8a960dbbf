id: traits.keen-senses
type: trait
effects:
  - { target: proficiencies.skills, op: grant, value: { tag: skill.perception } }
