id: companions.barbarister
type: companion
