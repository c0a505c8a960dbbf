id: traits.fire-resistance
type: trait
effects:
  - { target: damage.resistances, op: grant, value: { tag: damage.fire }, when: '!shape.replaces' }
