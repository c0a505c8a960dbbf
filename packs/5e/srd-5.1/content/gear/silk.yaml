id: gear.silk
type: gear
fields:
  category: trade-good
  cost: 10
