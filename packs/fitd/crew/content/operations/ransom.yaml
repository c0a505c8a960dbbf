id: operations.ransom
type: operation
