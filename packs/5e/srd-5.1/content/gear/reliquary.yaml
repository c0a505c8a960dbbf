id: gear.reliquary
type: gear
fields:
  category: holy-symbol
  weight: 2
  cost: 5
