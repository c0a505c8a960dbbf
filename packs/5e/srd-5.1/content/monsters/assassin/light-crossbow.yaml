id: monsters.assassin.light-crossbow
type: monsterAction
fields:
  toHit: 6
  attack: ranged
  damage: 1d8 + 3
  damageType: piercing
  save: con
  dc: 15
  saveDamage: 7d6
  saveDamageType: poison
  half: true
