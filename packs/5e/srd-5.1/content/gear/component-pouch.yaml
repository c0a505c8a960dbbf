id: gear.component-pouch
type: gear
fields:
  weight: 2
  cost: 25
