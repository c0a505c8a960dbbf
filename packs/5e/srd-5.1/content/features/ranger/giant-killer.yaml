id: features.ranger.giant-killer
type: feature
