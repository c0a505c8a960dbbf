id: weapons.blowgun
type: weapon
tags: [ammunition, loading]
fields:
  category: martial
  range: ranged
  damage: 1
  damageType: piercing
  normalRange: 25
  longRange: 100
  ammunition: blowgun-needle
  weight: 1
  cost: 10
