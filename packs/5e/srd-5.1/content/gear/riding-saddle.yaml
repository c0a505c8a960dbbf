id: gear.riding-saddle
type: gear
fields:
  category: tack
  weight: 25
  cost: 10
