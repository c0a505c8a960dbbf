id: gear.saddlebags
type: gear
fields:
  category: tack
  weight: 8
  cost: 4
