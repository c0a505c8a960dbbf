id: operations.burglary
type: operation
