id: gear.oil
type: gear
fields:
  weight: 1
  cost: 0.1
