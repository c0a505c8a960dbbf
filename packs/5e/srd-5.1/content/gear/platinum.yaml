id: gear.platinum
type: gear
fields:
  category: trade-good
  weight: 1
  cost: 500
