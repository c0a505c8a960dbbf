id: gear.quiver
type: gear
fields:
  weight: 1
  cost: 1
