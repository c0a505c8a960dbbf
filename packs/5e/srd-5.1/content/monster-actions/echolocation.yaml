id: monster-actions.echolocation
type: monsterAction
fields: { kind: trait }
effects:
  - target: senses.blindsight
    op: atMost
    value: 0
    when: '@conditions.deafened in conditions.active'
