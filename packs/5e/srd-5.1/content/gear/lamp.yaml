id: gear.lamp
type: gear
fields:
  weight: 1
  cost: 0.5
