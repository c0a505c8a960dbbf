id: monsters.giant-poisonous-snake.bite
type: monsterAction
fields:
  toHit: 6
  damage: 1d4 + 4
  damageType: piercing
  save: con
  dc: 11
  saveDamage: 3d6
  saveDamageType: poison
  half: true
