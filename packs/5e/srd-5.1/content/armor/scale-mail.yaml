id: armor.scale-mail
type: armor
fields:
  category: medium
  baseAc: 14
  addDex: true
  maxDex: 2
  stealthDisadvantage: true
  weight: 45
  cost: 50
