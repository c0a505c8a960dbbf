id: gear.ginger
type: gear
fields:
  category: trade-good
  weight: 1
  cost: 1
