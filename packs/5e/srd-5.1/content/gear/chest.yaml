id: gear.chest
type: gear
fields:
  weight: 25
  cost: 5
