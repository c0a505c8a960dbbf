id: gear.arrows
type: gear
tags: [ammunition]
fields:
  category: ammunition
  weight: 0.05
  cost: 0.05
