id: gear.goat
type: gear
fields:
  category: trade-good
  cost: 1
