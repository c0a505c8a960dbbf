id: armor.ring-mail
type: armor
fields:
  category: heavy
  baseAc: 14
  stealthDisadvantage: true
  weight: 40
  cost: 30
