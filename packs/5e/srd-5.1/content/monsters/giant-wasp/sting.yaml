id: monsters.giant-wasp.sting
type: monsterAction
fields:
  toHit: 4
  damage: 1d6 + 2
  damageType: piercing
  save: con
  dc: 11
  saveDamage: 3d6
  saveDamageType: poison
  half: true
