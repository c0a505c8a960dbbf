id: monsters.wolf.bite
type: monsterAction
fields:
  toHit: 4
  damage: 2d4 + 2
  damageType: piercing
  save: str
  dc: 11
  conditions: [conditions.prone]
