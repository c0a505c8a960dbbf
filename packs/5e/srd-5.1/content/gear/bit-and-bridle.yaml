id: gear.bit-and-bridle
type: gear
fields:
  category: tack
  weight: 1
  cost: 2
