id: gear.healers-kit
type: gear
fields:
  weight: 3
  cost: 5
