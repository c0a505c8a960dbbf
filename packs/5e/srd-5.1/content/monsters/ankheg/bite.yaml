id: monsters.ankheg.bite
type: monsterAction
fields:
  toHit: 5
  damage: 2d6 + 3
  damageType: slashing
  damage2: 1d6
  damage2Type: acid
  hitConditions: [conditions.grappled]
  maxSize: large
effects:
  - { target: monster.situations, op: grant, value: { formula: "'heldTarget'" } }
  - target: { rolls: [attack] }
    op: rollModifier
    value: { kind: advantage }
    when: situational.heldTarget && roll.item.id == item.id
