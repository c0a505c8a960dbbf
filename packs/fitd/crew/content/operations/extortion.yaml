id: operations.extortion
type: operation
