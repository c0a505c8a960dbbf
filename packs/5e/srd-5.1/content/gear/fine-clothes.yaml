id: gear.fine-clothes
type: gear
fields:
  weight: 6
  cost: 15
