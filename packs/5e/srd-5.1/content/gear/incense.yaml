id: gear.incense
type: gear
