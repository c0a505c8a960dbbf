id: monsters.lich.turn-resistance
type: monsterAction
fields: { kind: trait }
effects:
  - { target: monster.situations, op: grant, value: { formula: "'againstTurning'" } }
  - target: { rolls: [save] }
    op: rollModifier
    value: { kind: advantage }
    when: situational.againstTurning
