id: features.rogue.blindsense
type: feature
effects:
  - target: senses.blindsense
    op: atLeast
    value: 10
    when: '!(@conditions.deafened in conditions.active)'
