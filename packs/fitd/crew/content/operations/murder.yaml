id: operations.murder
type: operation
