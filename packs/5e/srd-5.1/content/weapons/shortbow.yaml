id: weapons.shortbow
type: weapon
tags: [ammunition, two-handed]
fields:
  category: simple
  range: ranged
  damage: 1d6
  damageType: piercing
  normalRange: 80
  longRange: 320
  ammunition: arrow
  weight: 2
  cost: 25
