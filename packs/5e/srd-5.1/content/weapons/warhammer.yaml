id: weapons.warhammer
type: weapon
tags: [versatile]
fields:
  category: martial
  range: melee
  damage: 1d8
  damageType: bludgeoning
  versatileDamage: 1d10
  weight: 2
  cost: 15
