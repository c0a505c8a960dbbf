id: weapons.light-hammer
type: weapon
tags: [property.light, thrown]
fields:
  category: simple
  range: melee
  damage: 1d4
  damageType: bludgeoning
  normalRange: 20
  longRange: 60
  weight: 2
  cost: 2
