id: gear.vial
type: gear
fields:
  cost: 1
