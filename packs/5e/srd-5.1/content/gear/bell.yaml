id: gear.bell
type: gear
fields:
  cost: 1
