id: monster-actions.reckless
type: monsterAction
fields: { kind: trait }
effects:
  - { target: monster.situations, op: grant, value: { formula: "'reckless'" } }
  - target: { rolls: [attack.melee] }
    op: rollModifier
    value: { kind: advantage }
    when: situational.reckless
