id: monsters.erinyes.longbow
type: monsterAction
fields:
  toHit: 7
  attack: ranged
  damage: 1d8 + 3
  damageType: piercing
  damage2: 3d8
  damage2Type: poison
  save: con
  dc: 14
  conditions: [conditions.poisoned]
