id: gear.ink
type: gear
fields:
  cost: 10
