id: operations.arms
type: operation
