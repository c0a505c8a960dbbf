id: gear.wand
type: gear
fields:
  category: arcane-focus
  weight: 1
  cost: 10
