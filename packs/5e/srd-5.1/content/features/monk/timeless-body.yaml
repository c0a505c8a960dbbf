id: features.monk.timeless-body
type: feature
