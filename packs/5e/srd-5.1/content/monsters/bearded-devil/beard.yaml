id: monsters.bearded-devil.beard
type: monsterAction
fields:
  toHit: 5
  damage: 1d8 + 2
  damageType: piercing
  save: con
  dc: 12
  conditions: [conditions.poisoned]
