id: armor.studded-leather
type: armor
fields:
  category: light
  baseAc: 12
  addDex: true
  weight: 13
  cost: 45
