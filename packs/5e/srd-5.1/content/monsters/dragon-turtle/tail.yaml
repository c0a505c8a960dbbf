id: monsters.dragon-turtle.tail
type: monsterAction
fields:
  toHit: 13
  damage: 3d12 + 7
  damageType: bludgeoning
  save: str
  dc: 20
  conditions: [conditions.prone]
