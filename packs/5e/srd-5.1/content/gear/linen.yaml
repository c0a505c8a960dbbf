id: gear.linen
type: gear
fields:
  category: trade-good
  cost: 5
