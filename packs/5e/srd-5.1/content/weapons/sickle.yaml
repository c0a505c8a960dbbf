id: weapons.sickle
type: weapon
tags: [property.light]
fields:
  category: simple
  range: melee
  damage: 1d4
  damageType: slashing
  weight: 2
  cost: 1
