id: gear.piton
type: gear
fields:
  weight: 0.25
  cost: 0.05
