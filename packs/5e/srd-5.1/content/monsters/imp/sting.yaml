id: monsters.imp.sting
type: monsterAction
fields:
  toHit: 5
  damage: 1d4 + 3
  damageType: piercing
  save: con
  dc: 11
  saveDamage: 3d6
  saveDamageType: poison
  half: true
