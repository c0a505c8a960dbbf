id: monsters.giant-spider.bite
type: monsterAction
fields:
  toHit: 5
  damage: 1d8 + 3
  damageType: piercing
  save: con
  dc: 11
  saveDamage: 2d8
  saveDamageType: poison
  half: true
