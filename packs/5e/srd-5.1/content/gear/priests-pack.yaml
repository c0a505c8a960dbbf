id: gear.priests-pack
type: gear
fields:
  category: equipment-pack
  weight: 18
  cost: 19
actions:
  - use: unpack
