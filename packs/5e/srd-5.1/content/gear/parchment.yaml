id: gear.parchment
type: gear
fields:
  cost: 0.1
