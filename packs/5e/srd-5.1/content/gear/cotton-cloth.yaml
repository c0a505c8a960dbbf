id: gear.cotton-cloth
type: gear
fields:
  category: trade-good
  cost: 0.5
