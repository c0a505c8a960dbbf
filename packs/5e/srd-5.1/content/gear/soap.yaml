id: gear.soap
type: gear
fields:
  cost: 0.02
