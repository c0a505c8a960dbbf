id: gear.caltrops
type: gear
fields:
  weight: 2
  cost: 1
