id: monster-actions.pack-tactics
type: monsterAction
fields: { kind: trait }
effects:
  - { target: monster.situations, op: grant, value: { formula: "'allyNearTarget'" } }
  - target: { rolls: [attack] }
    op: rollModifier
    value: { kind: advantage }
    when: situational.allyNearTarget
