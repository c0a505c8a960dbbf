id: gear.basket
type: gear
fields:
  weight: 2
  cost: 0.4
