id: gear.small-knife
type: gear
