id: gear.cow
type: gear
fields:
  category: trade-good
  cost: 10
