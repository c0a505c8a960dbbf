id: gear.silk-rope
type: gear
fields:
  weight: 5
  cost: 10
