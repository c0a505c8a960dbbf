id: companions.hamfund
type: companion
