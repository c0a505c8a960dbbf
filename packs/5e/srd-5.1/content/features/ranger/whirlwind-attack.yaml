id: features.ranger.whirlwind-attack
type: feature
