id: features.ranger.volley
type: feature
