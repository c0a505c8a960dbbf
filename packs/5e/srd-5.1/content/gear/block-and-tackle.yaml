id: gear.block-and-tackle
type: gear
fields:
  weight: 5
  cost: 1
