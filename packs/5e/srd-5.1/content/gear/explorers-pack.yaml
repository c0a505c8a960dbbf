id: gear.explorers-pack
type: gear
fields:
  category: equipment-pack
  weight: 59
  cost: 10
actions:
  - use: unpack
