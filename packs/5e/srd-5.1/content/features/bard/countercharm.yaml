id: features.bard.countercharm
type: feature
