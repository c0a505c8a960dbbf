id: operations.battle
type: operation
