id: monsters.ettin.two-heads
type: monsterAction
fields: { kind: trait }
effects:
  - { target: { rolls: [skill.perception] }, op: rollModifier, value: { kind: advantage } }
  - { target: monster.situations, op: grant, value: { formula: "'againstCondition'" } }
  - target: { rolls: [save] }
    op: rollModifier
    value: { kind: advantage }
    when: situational.againstCondition
