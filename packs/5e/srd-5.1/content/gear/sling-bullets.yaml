id: gear.sling-bullets
type: gear
tags: [ammunition]
fields:
  category: ammunition
  weight: 0.075
  cost: 0.002
