id: companions.poltroon
type: companion
