id: gear.acid
type: gear
fields:
  weight: 1
  cost: 25
