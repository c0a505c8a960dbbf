id: gear.ball-bearings
type: gear
fields:
  weight: 2
  cost: 1
