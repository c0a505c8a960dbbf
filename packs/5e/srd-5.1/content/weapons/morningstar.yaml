id: weapons.morningstar
type: weapon
fields:
  category: martial
  range: melee
  damage: 1d8
  damageType: piercing
  weight: 4
  cost: 15
