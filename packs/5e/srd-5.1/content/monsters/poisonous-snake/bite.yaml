id: monsters.poisonous-snake.bite
type: monsterAction
fields:
  toHit: 5
  damage: 1
  damageType: piercing
  save: con
  dc: 10
  saveDamage: 2d4
  saveDamageType: poison
  half: true
