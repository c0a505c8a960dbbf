id: features.ranger.stand-against-the-tide
type: feature
