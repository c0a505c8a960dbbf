id: monsters.wyvern.stinger
type: monsterAction
fields:
  toHit: 7
  damage: 2d6 + 4
  damageType: piercing
  save: con
  dc: 15
  saveDamage: 7d6
  saveDamageType: poison
  half: true
