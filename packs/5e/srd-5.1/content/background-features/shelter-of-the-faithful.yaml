id: background-features.shelter-of-the-faithful
type: backgroundFeature
