id: gear.crossbow-bolt-case
type: gear
fields:
  weight: 1
  cost: 1
