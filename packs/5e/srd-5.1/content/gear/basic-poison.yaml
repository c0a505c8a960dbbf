id: gear.basic-poison
type: gear
fields:
  cost: 100
