id: gear.flask-or-tankard
type: gear
fields:
  weight: 1
  cost: 0.02
