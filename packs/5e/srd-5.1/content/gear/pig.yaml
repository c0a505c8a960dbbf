id: gear.pig
type: gear
fields:
  category: trade-good
  cost: 3
