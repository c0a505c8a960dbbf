id: monsters.spirit-naga.bite
type: monsterAction
fields:
  toHit: 7
  damage: 1d6 + 4
  damageType: piercing
  save: con
  dc: 13
  saveDamage: 7d8
  saveDamageType: poison
  half: true
