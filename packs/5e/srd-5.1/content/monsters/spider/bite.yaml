id: monsters.spider.bite
type: monsterAction
fields:
  toHit: 4
  damage: 1
  damageType: piercing
  save: con
  dc: 9
  saveDamage: 1d4
  saveDamageType: poison
