id: weapons.sling
type: weapon
tags: [ammunition]
fields:
  category: simple
  range: ranged
  damage: 1d4
  damageType: bludgeoning
  normalRange: 30
  longRange: 120
  ammunition: sling-bullet
  cost: 0.1
