id: monsters.guardian-naga.bite
type: monsterAction
fields:
  toHit: 8
  damage: 1d8 + 4
  damageType: piercing
  save: con
  dc: 15
  saveDamage: 10d8
  saveDamageType: poison
  half: true
