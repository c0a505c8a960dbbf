id: operations.socialize
type: operation
