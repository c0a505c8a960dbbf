id: weapons.trident
type: weapon
tags: [thrown, versatile]
fields:
  category: martial
  range: melee
  damage: 1d6
  damageType: piercing
  versatileDamage: 1d8
  normalRange: 20
  longRange: 60
  weight: 4
  cost: 5
