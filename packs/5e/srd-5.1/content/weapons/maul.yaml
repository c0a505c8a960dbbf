id: weapons.maul
type: weapon
tags: [property.heavy, two-handed]
fields:
  category: martial
  range: melee
  damage: 2d6
  damageType: bludgeoning
  weight: 10
  cost: 10
