id: operations.contraband
type: operation
