id: gear.ladder
type: gear
fields:
  weight: 25
  cost: 0.1
