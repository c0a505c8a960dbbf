id: monsters.giant-crocodile.tail
type: monsterAction
fields:
  toHit: 8
  damage: 2d8 + 5
  damageType: bludgeoning
  save: str
  dc: 16
  conditions: [conditions.prone]
