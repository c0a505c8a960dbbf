id: weapons.rapier
type: weapon
tags: [finesse, sword]
fields:
  category: martial
  range: melee
  damage: 1d8
  damageType: piercing
  weight: 2
  cost: 25
