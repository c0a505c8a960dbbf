id: operations.robbery
type: operation
