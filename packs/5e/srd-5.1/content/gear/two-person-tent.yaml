id: gear.two-person-tent
type: gear
fields:
  weight: 20
  cost: 2
