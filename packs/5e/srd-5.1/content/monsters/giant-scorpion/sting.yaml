id: monsters.giant-scorpion.sting
type: monsterAction
fields:
  toHit: 4
  damage: 1d10 + 2
  damageType: piercing
  save: con
  dc: 12
  saveDamage: 4d10
  saveDamageType: poison
  half: true
