id: gear.dungeoneers-pack
type: gear
fields:
  category: equipment-pack
  weight: 61.5
  cost: 12
actions:
  - use: unpack
