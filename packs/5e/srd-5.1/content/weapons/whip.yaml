id: weapons.whip
type: weapon
tags: [finesse, reach]
fields:
  category: martial
  range: melee
  damage: 1d4
  damageType: slashing
  weight: 3
  cost: 2
