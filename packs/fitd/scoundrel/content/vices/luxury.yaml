id: vices.luxury
type: vice
