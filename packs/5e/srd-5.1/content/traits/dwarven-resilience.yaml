id: traits.dwarven-resilience
type: trait
effects:
  - { target: damage.resistances, op: grant, value: { tag: damage.poison }, when: '!shape.replaces' }
  - { target: items.poisonSave, op: add, value: 1 }
