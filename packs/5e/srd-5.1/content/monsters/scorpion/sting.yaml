id: monsters.scorpion.sting
type: monsterAction
fields:
  toHit: 2
  damage: 1
  damageType: piercing
  save: con
  dc: 9
  saveDamage: 1d8
  saveDamageType: poison
  half: true
