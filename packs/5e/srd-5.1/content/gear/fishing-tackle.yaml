id: gear.fishing-tackle
type: gear
fields:
  weight: 4
  cost: 1
