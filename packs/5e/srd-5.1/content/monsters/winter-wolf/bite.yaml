id: monsters.winter-wolf.bite
type: monsterAction
fields:
  toHit: 6
  damage: 2d6 + 4
  damageType: piercing
  save: str
  dc: 14
  conditions: [conditions.prone]
