id: traits.halfling-nimbleness
type: trait
