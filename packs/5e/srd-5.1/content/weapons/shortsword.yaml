id: weapons.shortsword
type: weapon
tags: [finesse, property.light, sword]
fields:
  category: martial
  range: melee
  damage: 1d6
  damageType: piercing
  weight: 2
  cost: 10
