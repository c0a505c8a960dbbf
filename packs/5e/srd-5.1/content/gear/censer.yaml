id: gear.censer
type: gear
