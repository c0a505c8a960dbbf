id: gear.gold
type: gear
fields:
  category: trade-good
  weight: 1
  cost: 50
