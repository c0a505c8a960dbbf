id: operations.passengers
type: operation
