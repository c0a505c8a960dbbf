id: gear.sprig-of-mistletoe
type: gear
fields:
  category: druidic-focus
  cost: 1
