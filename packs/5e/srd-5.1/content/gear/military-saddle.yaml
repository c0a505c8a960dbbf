id: gear.military-saddle
type: gear
fields:
  category: tack
  weight: 30
  cost: 20
