id: armor.plate
type: armor
fields:
  category: heavy
  baseAc: 18
  strength: 15
  stealthDisadvantage: true
  weight: 65
  cost: 1500
