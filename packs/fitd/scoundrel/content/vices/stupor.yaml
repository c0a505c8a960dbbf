id: vices.stupor
type: vice
