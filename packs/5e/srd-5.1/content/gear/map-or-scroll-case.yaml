id: gear.map-or-scroll-case
type: gear
fields:
  weight: 1
  cost: 1
