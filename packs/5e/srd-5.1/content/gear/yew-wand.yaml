id: gear.yew-wand
type: gear
fields:
  category: druidic-focus
  weight: 1
  cost: 10
