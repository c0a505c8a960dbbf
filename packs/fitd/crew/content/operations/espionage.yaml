id: operations.espionage
type: operation
