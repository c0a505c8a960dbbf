id: vices.pleasure
type: vice
