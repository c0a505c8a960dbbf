id: weapons.war-pick
type: weapon
fields:
  category: martial
  range: melee
  damage: 1d8
  damageType: piercing
  weight: 2
  cost: 5
