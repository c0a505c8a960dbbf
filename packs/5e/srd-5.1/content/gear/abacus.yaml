id: gear.abacus
type: gear
fields:
  weight: 2
  cost: 2
