id: gear.feed
type: gear
fields:
  category: tack
  weight: 10
  cost: 0.05
