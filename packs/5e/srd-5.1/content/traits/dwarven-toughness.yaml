id: traits.dwarven-toughness
type: trait
effects:
  - { target: hp.max, op: add, value: level.total, when: '!shape.active' }
