id: gear.scholars-pack
type: gear
fields:
  category: equipment-pack
  weight: 10
  cost: 40
actions:
  - use: unpack
