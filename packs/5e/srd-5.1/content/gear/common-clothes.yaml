id: gear.common-clothes
type: gear
fields:
  weight: 3
  cost: 0.5
