id: gear.iron-spikes
type: gear
fields:
  weight: 5
  cost: 1
