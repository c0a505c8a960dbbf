id: features.rogue.cunning-action
type: feature
