id: gear.grappling-hook
type: gear
fields:
  weight: 4
  cost: 2
