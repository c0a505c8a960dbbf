id: gear.amulet
type: gear
fields:
  weight: 1
  cost: 5
