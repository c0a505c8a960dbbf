id: armor.leather
type: armor
fields:
  category: light
  baseAc: 11
  addDex: true
  weight: 10
  cost: 10
