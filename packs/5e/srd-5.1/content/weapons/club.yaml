id: weapons.club
type: weapon
tags: [property.light]
fields:
  category: simple
  range: melee
  damage: 1d4
  damageType: bludgeoning
  weight: 2
  cost: 0.1
