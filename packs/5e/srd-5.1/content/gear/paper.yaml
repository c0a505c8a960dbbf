id: gear.paper
type: gear
fields:
  cost: 0.2
