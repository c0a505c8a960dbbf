id: features.ranger.vanish
type: feature
