id: traits.damage-resistance-draconic
type: trait
