id: gear.pack-saddle
type: gear
fields:
  category: tack
  weight: 15
  cost: 5
