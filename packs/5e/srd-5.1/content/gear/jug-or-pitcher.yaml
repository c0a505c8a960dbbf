id: gear.jug-or-pitcher
type: gear
fields:
  weight: 4
  cost: 0.02
