id: weapons.dart
type: weapon
tags: [finesse, thrown]
fields:
  category: simple
  range: ranged
  damage: 1d4
  damageType: piercing
  normalRange: 20
  longRange: 60
  weight: 0.25
  cost: 0.05
