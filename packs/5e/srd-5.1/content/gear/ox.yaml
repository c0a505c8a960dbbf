id: gear.ox
type: gear
fields:
  category: trade-good
  cost: 15
