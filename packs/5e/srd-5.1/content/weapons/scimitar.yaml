id: weapons.scimitar
type: weapon
tags: [finesse, property.light, sword]
fields:
  category: martial
  range: melee
  damage: 1d6
  damageType: slashing
  weight: 3
  cost: 25
