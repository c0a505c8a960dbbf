id: monsters.phase-spider.bite
type: monsterAction
fields:
  toHit: 4
  damage: 1d10 + 2
  damageType: piercing
  save: con
  dc: 11
  saveDamage: 4d8
  saveDamageType: poison
  half: true
