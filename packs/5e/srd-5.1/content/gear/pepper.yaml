id: gear.pepper
type: gear
fields:
  category: trade-good
  weight: 1
  cost: 2
