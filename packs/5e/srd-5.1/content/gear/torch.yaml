id: gear.torch
type: gear
fields:
  weight: 1
  cost: 0.01
