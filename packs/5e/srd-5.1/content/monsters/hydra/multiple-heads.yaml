id: monsters.hydra.multiple-heads
type: monsterAction
fields: { kind: trait }
effects:
  - { target: monster.situations, op: grant, value: { formula: "'againstCondition'" } }
  - target: { rolls: [save] }
    op: rollModifier
    value: { kind: advantage }
    when: situational.againstCondition
