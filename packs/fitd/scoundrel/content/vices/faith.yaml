id: vices.faith
type: vice
