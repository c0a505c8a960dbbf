id: operations.show-of-force
type: operation
