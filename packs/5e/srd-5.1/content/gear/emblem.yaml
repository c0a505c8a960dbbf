id: gear.emblem
type: gear
fields:
  category: holy-symbol
  cost: 5
