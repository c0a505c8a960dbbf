id: monsters.giant-wolf-spider.bite
type: monsterAction
fields:
  toHit: 3
  damage: 1d6 + 1
  damageType: piercing
  save: con
  dc: 11
  saveDamage: 2d6
  saveDamageType: poison
  half: true
