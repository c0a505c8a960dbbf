id: gear.vestments
type: gear
fields:
  cost: 0
