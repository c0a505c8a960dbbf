id: gear.antitoxin
type: gear
fields:
  cost: 50
