id: features.rogue.fast-hands
type: feature
