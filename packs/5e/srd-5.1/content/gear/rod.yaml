id: gear.rod
type: gear
fields:
  category: arcane-focus
  weight: 2
  cost: 10
