id: monsters.cockatrice.bite
type: monsterAction
fields:
  toHit: 3
  damage: 1d4 + 1
  damageType: piercing
  save: con
  dc: 11
  conditions: [conditions.restrained]
  magical: true
