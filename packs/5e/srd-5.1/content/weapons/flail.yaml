id: weapons.flail
type: weapon
fields:
  category: martial
  range: melee
  damage: 1d8
  damageType: bludgeoning
  weight: 2
  cost: 10
