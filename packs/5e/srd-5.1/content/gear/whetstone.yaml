id: gear.whetstone
type: gear
fields:
  weight: 1
  cost: 0.01
