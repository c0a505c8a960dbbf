id: operations.sale
type: operation
