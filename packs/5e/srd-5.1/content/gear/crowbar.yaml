id: gear.crowbar
type: gear
fields:
  weight: 5
  cost: 2
