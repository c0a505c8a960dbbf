id: gear.perfume
type: gear
fields:
  cost: 5
