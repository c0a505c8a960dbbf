id: weapons.battleaxe
type: weapon
tags: [versatile, axe]
fields:
  category: martial
  range: melee
  damage: 1d8
  damageType: slashing
  versatileDamage: 1d10
  weight: 4
  cost: 10
