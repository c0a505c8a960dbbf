id: weapons.javelin
type: weapon
tags: [thrown]
fields:
  category: simple
  range: melee
  damage: 1d6
  damageType: piercing
  normalRange: 30
  longRange: 120
  weight: 2
  cost: 0.5
