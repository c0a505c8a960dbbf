id: gear.costume-clothes
type: gear
fields:
  weight: 4
  cost: 5
