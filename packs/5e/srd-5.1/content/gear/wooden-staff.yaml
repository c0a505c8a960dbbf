id: gear.wooden-staff
type: gear
fields:
  category: druidic-focus
  weight: 4
  cost: 5
