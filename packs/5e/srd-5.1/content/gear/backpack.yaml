id: gear.backpack
type: gear
fields:
  weight: 5
  cost: 2
