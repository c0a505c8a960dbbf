id: gear.shovel
type: gear
fields:
  weight: 5
  cost: 2
