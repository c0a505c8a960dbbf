id: monsters.tarrasque.tail
type: monsterAction
fields:
  toHit: 19
  damage: 4d6 + 10
  damageType: bludgeoning
  save: str
  dc: 20
  conditions: [conditions.prone]
