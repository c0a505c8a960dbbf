id: gear.rations
type: gear
fields:
  weight: 2
  cost: 0.5
