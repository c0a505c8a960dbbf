id: gear.silver
type: gear
fields:
  category: trade-good
  weight: 1
  cost: 5
