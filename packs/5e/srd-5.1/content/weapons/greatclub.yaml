id: weapons.greatclub
type: weapon
tags: [two-handed]
fields:
  category: simple
  range: melee
  damage: 1d8
  damageType: bludgeoning
  weight: 10
  cost: 0.2
