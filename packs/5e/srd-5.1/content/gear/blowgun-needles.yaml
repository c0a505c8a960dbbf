id: gear.blowgun-needles
type: gear
tags: [ammunition]
fields:
  category: ammunition
  weight: 0.02
  cost: 0.02
