id: gear.diplomats-pack
type: gear
fields:
  category: equipment-pack
  weight: 36
  cost: 39
actions:
  - use: unpack
