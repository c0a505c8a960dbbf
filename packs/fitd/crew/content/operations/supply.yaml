id: operations.supply
type: operation
