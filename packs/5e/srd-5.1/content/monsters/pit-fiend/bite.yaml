id: monsters.pit-fiend.bite
type: monsterAction
fields:
  toHit: 14
  damage: 4d6 + 8
  damageType: piercing
  save: con
  dc: 21
  ongoing: 6d6
  ongoingType: poison
  conditions: [conditions.poisoned]
