id: operations.consecration
type: operation
