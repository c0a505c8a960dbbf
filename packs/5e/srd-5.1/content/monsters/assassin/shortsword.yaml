id: monsters.assassin.shortsword
type: monsterAction
fields:
  toHit: 6
  damage: 1d6 + 3
  damageType: piercing
  save: con
  dc: 15
  saveDamage: 7d6
  saveDamageType: poison
  half: true
