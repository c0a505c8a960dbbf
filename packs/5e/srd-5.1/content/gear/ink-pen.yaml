id: gear.ink-pen
type: gear
fields:
  cost: 0.02
