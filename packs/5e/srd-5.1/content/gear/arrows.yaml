id: gear.arrows
type: gear
tags: [ammunition]
fields:
  weight: 0.05
  cost: 0.05
