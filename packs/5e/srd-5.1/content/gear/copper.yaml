id: gear.copper
type: gear
fields:
  category: trade-good
  weight: 1
  cost: 0.5
