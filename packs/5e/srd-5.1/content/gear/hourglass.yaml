id: gear.hourglass
type: gear
fields:
  weight: 1
  cost: 25
