id: operations.sacrifice
type: operation
