id: gear.waterskin
type: gear
fields:
  weight: 5
  cost: 0.2
