id: traits.tinker
type: trait
effects:
  - { target: proficiencies.tools, op: grant, value: { item: tools.tinkers-tools } }
