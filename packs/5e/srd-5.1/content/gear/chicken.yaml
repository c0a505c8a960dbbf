id: gear.chicken
type: gear
fields:
  category: trade-good
  cost: 0.02
