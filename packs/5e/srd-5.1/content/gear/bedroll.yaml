id: gear.bedroll
type: gear
fields:
  weight: 7
  cost: 1
