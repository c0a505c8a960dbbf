id: operations.sabotage
type: operation
