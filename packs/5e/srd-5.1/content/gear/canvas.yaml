id: gear.canvas
type: gear
fields:
  category: trade-good
  cost: 0.1
