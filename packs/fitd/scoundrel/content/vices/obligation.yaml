id: vices.obligation
type: vice
