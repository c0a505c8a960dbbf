id: weapons.hand-crossbow
type: weapon
tags: [ammunition, property.light, loading]
fields:
  category: martial
  range: ranged
  damage: 1d6
  damageType: piercing
  normalRange: 30
  longRange: 120
  ammunition: crossbow-bolt
  weight: 3
  cost: 75
