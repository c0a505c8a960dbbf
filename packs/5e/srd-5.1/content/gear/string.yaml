id: gear.string
type: gear
