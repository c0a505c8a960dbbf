id: features.ranger.horde-breaker
type: feature
