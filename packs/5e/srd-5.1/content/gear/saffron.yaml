id: gear.saffron
type: gear
fields:
  category: trade-good
  weight: 1
  cost: 15
