id: vices.weird
type: vice
