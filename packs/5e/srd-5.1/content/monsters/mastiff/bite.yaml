id: monsters.mastiff.bite
type: monsterAction
fields:
  toHit: 3
  damage: 1d6 + 1
  damageType: piercing
  save: str
  dc: 11
  conditions: [conditions.prone]
