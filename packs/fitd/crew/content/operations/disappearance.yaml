id: operations.disappearance
type: operation
