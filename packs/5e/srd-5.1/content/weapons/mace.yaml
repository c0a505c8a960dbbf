id: weapons.mace
type: weapon
fields:
  category: simple
  range: melee
  damage: 1d6
  damageType: bludgeoning
  weight: 4
  cost: 5
