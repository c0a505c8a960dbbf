id: traits.naturally-stealthy
type: trait
