id: gear.barrel
type: gear
fields:
  weight: 70
  cost: 2
