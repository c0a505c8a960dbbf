id: armor.shield
type: armor
fields:
  category: shield
  baseAc: 2
  weight: 6
  cost: 10
