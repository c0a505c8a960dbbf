id: gear.orb
type: gear
fields:
  category: arcane-focus
  weight: 3
  cost: 20
