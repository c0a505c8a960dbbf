id: gear.amulet
type: gear
fields:
  category: holy-symbol
  weight: 1
  cost: 5
