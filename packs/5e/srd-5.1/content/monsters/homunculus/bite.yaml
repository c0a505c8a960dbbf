id: monsters.homunculus.bite
type: monsterAction
fields:
  toHit: 4
  damage: 1
  damageType: piercing
  save: con
  dc: 10
  conditions: [conditions.poisoned]
  severeConditions: [conditions.unconscious]
