id: gear.vestments
type: gear
