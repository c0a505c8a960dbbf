id: gear.hooded-lantern
type: gear
fields:
  weight: 2
  cost: 5
