id: gear.manacles
type: gear
fields:
  weight: 6
  cost: 2
