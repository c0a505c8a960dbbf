id: monsters.giant-centipede.bite
type: monsterAction
fields:
  toHit: 4
  damage: 1d4 + 2
  damageType: piercing
  save: con
  dc: 11
  saveDamage: 3d6
  saveDamageType: poison
