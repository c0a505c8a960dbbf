id: operations.acquisition
type: operation
