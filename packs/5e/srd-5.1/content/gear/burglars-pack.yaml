id: gear.burglars-pack
type: gear
fields:
  category: equipment-pack
  weight: 47.5
  cost: 16
actions:
  - use: unpack
