id: monsters.death-dog.bite
type: monsterAction
fields:
  toHit: 4
  damage: 1d6 + 2
  damageType: piercing
  save: con
  dc: 12
  conditions: [conditions.poisoned]
