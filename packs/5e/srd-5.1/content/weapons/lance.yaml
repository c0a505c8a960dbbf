id: weapons.lance
type: weapon
tags: [reach, special]
fields:
  category: martial
  range: melee
  damage: 1d12
  damageType: piercing
  weight: 6
  cost: 10
