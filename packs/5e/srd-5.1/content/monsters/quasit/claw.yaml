id: monsters.quasit.claw
type: monsterAction
fields:
  toHit: 4
  damage: 1d4 + 3
  damageType: piercing
  save: con
  dc: 10
  saveDamage: 2d4
  saveDamageType: poison
  conditions: [conditions.poisoned]
