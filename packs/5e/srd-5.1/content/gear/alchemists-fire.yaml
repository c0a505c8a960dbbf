id: gear.alchemists-fire
type: gear
fields:
  weight: 1
  cost: 50
