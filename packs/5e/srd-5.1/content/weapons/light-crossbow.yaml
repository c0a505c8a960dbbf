id: weapons.light-crossbow
type: weapon
tags: [ammunition, loading, two-handed]
fields:
  category: simple
  range: ranged
  damage: 1d8
  damageType: piercing
  normalRange: 80
  longRange: 320
  ammunition: crossbow-bolt
  weight: 5
  cost: 25
