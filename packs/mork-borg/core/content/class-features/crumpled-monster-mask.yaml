id: class-features.crumpled-monster-mask
type: feature
