id: gear.miners-pick
type: gear
fields:
  weight: 10
  cost: 2
