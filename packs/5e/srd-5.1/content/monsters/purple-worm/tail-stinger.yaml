id: monsters.purple-worm.tail-stinger
type: monsterAction
fields:
  toHit: 9
  damage: 3d6 + 9
  damageType: piercing
  save: con
  dc: 19
  saveDamage: 12d6
  saveDamageType: poison
  half: true
