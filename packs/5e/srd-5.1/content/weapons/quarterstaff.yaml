id: weapons.quarterstaff
type: weapon
tags: [versatile]
fields:
  category: simple
  range: melee
  damage: 1d6
  damageType: bludgeoning
  versatileDamage: 1d8
  weight: 4
  cost: 0.2
