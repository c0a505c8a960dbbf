id: gear.hammer
type: gear
fields:
  weight: 3
  cost: 1
