id: gear.sealing-wax
type: gear
fields:
  cost: 0.5
