id: gear.iron-pot
type: gear
fields:
  weight: 10
  cost: 2
