id: features.ranger.escape-the-horde
type: feature
