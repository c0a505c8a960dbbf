id: gear.sledgehammer
type: gear
fields:
  weight: 10
  cost: 2
