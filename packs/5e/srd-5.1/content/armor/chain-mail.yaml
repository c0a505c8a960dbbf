id: armor.chain-mail
type: armor
fields:
  category: heavy
  baseAc: 16
  strength: 13
  stealthDisadvantage: true
  weight: 55
  cost: 75
