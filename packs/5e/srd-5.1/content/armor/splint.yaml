id: armor.splint
type: armor
fields:
  category: heavy
  baseAc: 17
  strength: 15
  stealthDisadvantage: true
  weight: 60
  cost: 200
