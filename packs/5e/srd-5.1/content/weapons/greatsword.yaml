id: weapons.greatsword
type: weapon
tags: [property.heavy, two-handed, sword]
fields:
  category: martial
  range: melee
  damage: 2d6
  damageType: slashing
  weight: 6
  cost: 50
