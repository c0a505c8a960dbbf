id: gear.totem
type: gear
fields:
  category: druidic-focus
  cost: 1
