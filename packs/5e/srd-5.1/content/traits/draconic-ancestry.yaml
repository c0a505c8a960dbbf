id: traits.draconic-ancestry
type: trait
