id: armor.half-plate
type: armor
fields:
  category: medium
  baseAc: 15
  addDex: true
  maxDex: 2
  stealthDisadvantage: true
  weight: 40
  cost: 750
