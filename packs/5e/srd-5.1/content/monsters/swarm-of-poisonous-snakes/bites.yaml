id: monsters.swarm-of-poisonous-snakes.bites
type: monsterAction
fields:
  toHit: 6
  damage: 2d6
  damageType: piercing
  halfHpDamage: 1d6
  save: con
  dc: 10
  saveDamage: 4d6
  saveDamageType: poison
  half: true
