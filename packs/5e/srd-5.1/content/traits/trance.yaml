id: traits.trance
type: trait
