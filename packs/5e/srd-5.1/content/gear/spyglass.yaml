id: gear.spyglass
type: gear
fields:
  weight: 1
  cost: 1000
