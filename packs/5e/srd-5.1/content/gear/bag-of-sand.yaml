id: gear.bag-of-sand
type: gear
