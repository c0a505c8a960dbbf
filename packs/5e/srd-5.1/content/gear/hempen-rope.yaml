id: gear.hempen-rope
type: gear
fields:
  weight: 10
  cost: 1
