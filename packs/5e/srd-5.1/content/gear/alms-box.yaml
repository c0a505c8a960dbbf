id: gear.alms-box
type: gear
