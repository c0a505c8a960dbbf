id: operations.accident
type: operation
