id: armor.breastplate
type: armor
fields:
  category: medium
  baseAc: 14
  addDex: true
  maxDex: 2
  weight: 20
  cost: 400
