id: gear.holy-water
type: gear
fields:
  weight: 1
  cost: 25
