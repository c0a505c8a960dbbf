id: weapons.handaxe
type: weapon
tags: [property.light, thrown, axe]
fields:
  category: simple
  range: melee
  damage: 1d6
  damageType: slashing
  normalRange: 20
  longRange: 60
  weight: 2
  cost: 5
