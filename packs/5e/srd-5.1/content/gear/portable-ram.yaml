id: gear.portable-ram
type: gear
fields:
  weight: 35
  cost: 4
