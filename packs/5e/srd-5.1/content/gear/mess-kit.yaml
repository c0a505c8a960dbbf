id: gear.mess-kit
type: gear
fields:
  weight: 1
  cost: 0.2
