id: monsters.couatl.bite
type: monsterAction
fields:
  toHit: 8
  damage: 1d6 + 5
  damageType: piercing
  save: con
  dc: 13
  conditions: [conditions.poisoned, conditions.unconscious]
