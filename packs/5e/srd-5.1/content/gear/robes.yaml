id: gear.robes
type: gear
fields:
  weight: 4
  cost: 1
