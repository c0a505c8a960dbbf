id: gear.glass-bottle
type: gear
fields:
  weight: 2
  cost: 2
