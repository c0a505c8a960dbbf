id: monsters.deep-gnome.poisoned-dart
type: monsterAction
fields:
  toHit: 4
  attack: ranged
  damage: 1d4 + 2
  damageType: piercing
  save: con
  dc: 12
  conditions: [conditions.poisoned]
