id: weapons.pike
type: weapon
tags: [property.heavy, reach, two-handed]
fields:
  category: martial
  range: melee
  damage: 1d10
  damageType: piercing
  weight: 18
  cost: 5
