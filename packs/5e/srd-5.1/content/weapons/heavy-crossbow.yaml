id: weapons.heavy-crossbow
type: weapon
tags: [ammunition, property.heavy, loading, two-handed]
fields:
  category: martial
  range: ranged
  damage: 1d10
  damageType: piercing
  normalRange: 100
  longRange: 400
  ammunition: crossbow-bolt
  weight: 18
  cost: 50
