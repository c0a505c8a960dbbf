id: traits.darkvision
type: trait
effects:
  - { target: senses.darkvision, op: atLeast, value: 60 + magicItems.nightVision, when: '!shape.active' }
