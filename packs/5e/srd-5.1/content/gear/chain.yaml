id: gear.chain
type: gear
fields:
  weight: 10
  cost: 5
