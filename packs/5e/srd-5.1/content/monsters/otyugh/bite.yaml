id: monsters.otyugh.bite
type: monsterAction
fields:
  toHit: 6
  damage: 2d8 + 3
  damageType: piercing
  save: con
  dc: 15
  conditions: [conditions.poisoned]
