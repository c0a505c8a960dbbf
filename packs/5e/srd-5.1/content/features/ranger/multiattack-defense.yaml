id: features.ranger.multiattack-defense
type: feature
