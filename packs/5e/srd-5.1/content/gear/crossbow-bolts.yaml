id: gear.crossbow-bolts
type: gear
tags: [ammunition]
fields:
  category: ammunition
  weight: 0.075
  cost: 0.05
