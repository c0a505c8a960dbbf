id: monsters.bone-devil.sting
type: monsterAction
fields:
  toHit: 8
  damage: 2d8 + 4
  damageType: piercing
  damage2: 5d6
  damage2Type: poison
  save: con
  dc: 14
  conditions: [conditions.poisoned]
