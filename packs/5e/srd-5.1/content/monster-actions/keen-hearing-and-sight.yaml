id: monster-actions.keen-hearing-and-sight
type: monsterAction
fields: { kind: trait }
effects:
  - { target: monster.situations, op: grant, value: { formula: "'keenSense'" } }
  - target: { rolls: [skill.perception] }
    op: rollModifier
    value: { kind: advantage }
    when: situational.keenSense
