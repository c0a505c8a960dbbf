id: gear.hunting-trap
type: gear
fields:
  weight: 25
  cost: 5
