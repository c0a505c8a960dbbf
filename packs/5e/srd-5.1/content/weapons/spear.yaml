id: weapons.spear
type: weapon
tags: [thrown, versatile]
fields:
  category: simple
  range: melee
  damage: 1d6
  damageType: piercing
  versatileDamage: 1d8
  normalRange: 20
  longRange: 60
  weight: 3
  cost: 1
