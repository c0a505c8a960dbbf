id: gear.sack
type: gear
fields:
  weight: 0.5
  cost: 0.01
