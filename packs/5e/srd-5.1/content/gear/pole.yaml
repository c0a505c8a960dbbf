id: gear.pole
type: gear
fields:
  weight: 7
  cost: 0.05
