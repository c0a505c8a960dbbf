id: monsters.cloaker.bite
type: monsterAction
fields: { toHit: 6, damage: 2d6 + 3, damageType: piercing }
effects:
  - { target: monster.situations, op: grant, value: { formula: "'heldTarget'" } }
  - target: { rolls: [attack] }
    op: rollModifier
    value: { kind: advantage }
    when: situational.heldTarget && roll.item.id == item.id
