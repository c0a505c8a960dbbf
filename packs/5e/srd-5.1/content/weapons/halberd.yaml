id: weapons.halberd
type: weapon
tags: [property.heavy, reach, two-handed]
fields:
  category: martial
  range: melee
  damage: 1d10
  damageType: slashing
  weight: 6
  cost: 20
