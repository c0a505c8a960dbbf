id: weapons.greataxe
type: weapon
tags: [property.heavy, two-handed, axe]
fields:
  category: martial
  range: melee
  damage: 1d12
  damageType: slashing
  weight: 7
  cost: 30
