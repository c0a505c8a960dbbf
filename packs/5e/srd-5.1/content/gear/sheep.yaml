id: gear.sheep
type: gear
fields:
  category: trade-good
  cost: 2
