id: features.druid.timeless-body
type: feature
