id: weapons.dagger
type: weapon
tags: [finesse, property.light, thrown]
fields:
  category: simple
  range: melee
  damage: 1d4
  damageType: piercing
  normalRange: 20
  longRange: 60
  weight: 1
  cost: 2
