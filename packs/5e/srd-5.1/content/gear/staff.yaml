id: gear.staff
type: gear
fields:
  category: arcane-focus
  weight: 4
  cost: 5
