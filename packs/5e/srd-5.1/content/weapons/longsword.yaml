id: weapons.longsword
type: weapon
tags: [versatile, sword]
fields:
  category: martial
  range: melee
  damage: 1d8
  damageType: slashing
  versatileDamage: 1d10
  weight: 3
  cost: 15
