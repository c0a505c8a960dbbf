id: gear.signet-ring
type: gear
fields:
  cost: 5
