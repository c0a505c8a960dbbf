id: gear.merchants-scale
type: gear
fields:
  weight: 3
  cost: 5
