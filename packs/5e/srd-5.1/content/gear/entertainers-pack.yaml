id: gear.entertainers-pack
type: gear
fields:
  category: equipment-pack
  weight: 38
  cost: 40
actions:
  - use: unpack
