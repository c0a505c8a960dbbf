id: armor.chain-shirt
type: armor
fields:
  category: medium
  baseAc: 13
  addDex: true
  maxDex: 2
  weight: 20
  cost: 50
