id: gear.bucket
type: gear
fields:
  weight: 2
  cost: 0.05
