id: gear.wheat
type: gear
fields:
  category: trade-good
  weight: 1
  cost: 0.01
