id: gear.book
type: gear
fields:
  weight: 5
  cost: 25
