id: gear.chalk
type: gear
fields:
  cost: 0.01
