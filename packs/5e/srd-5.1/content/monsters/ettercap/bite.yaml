id: monsters.ettercap.bite
type: monsterAction
fields:
  toHit: 4
  damage: 1d8 + 2
  damageType: piercing
  damage2: 1d8
  damage2Type: poison
  save: con
  dc: 11
  conditions: [conditions.poisoned]
