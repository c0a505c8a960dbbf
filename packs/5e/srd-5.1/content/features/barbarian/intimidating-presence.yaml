id: features.barbarian.intimidating-presence
type: feature
