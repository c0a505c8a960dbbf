id: gear.cloves
type: gear
fields:
  category: trade-good
  weight: 1
  cost: 3
