id: monsters.worg.bite
type: monsterAction
fields:
  toHit: 5
  damage: 2d6 + 3
  damageType: piercing
  save: str
  dc: 13
  conditions: [conditions.prone]
