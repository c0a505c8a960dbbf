id: gear.steel-mirror
type: gear
fields:
  weight: 0.5
  cost: 5
