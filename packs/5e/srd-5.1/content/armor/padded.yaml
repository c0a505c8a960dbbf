id: armor.padded
type: armor
fields:
  category: light
  baseAc: 11
  addDex: true
  stealthDisadvantage: true
  weight: 8
  cost: 5
