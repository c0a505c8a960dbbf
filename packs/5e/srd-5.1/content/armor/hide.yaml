id: armor.hide
type: armor
fields:
  category: medium
  baseAc: 12
  addDex: true
  maxDex: 2
  weight: 12
  cost: 10
