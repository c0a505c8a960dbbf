id: gear.lock
type: gear
fields:
  weight: 1
  cost: 10
