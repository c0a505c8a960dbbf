id: gear.magnifying-glass
type: gear
fields:
  cost: 100
