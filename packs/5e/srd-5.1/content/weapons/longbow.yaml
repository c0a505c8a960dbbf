id: weapons.longbow
type: weapon
tags: [ammunition, property.heavy, two-handed]
fields:
  category: martial
  range: ranged
  damage: 1d8
  damageType: piercing
  normalRange: 150
  longRange: 600
  ammunition: arrow
  weight: 2
  cost: 50
