id: gear.exotic-saddle
type: gear
fields:
  category: tack
  weight: 50
  cost: 60
