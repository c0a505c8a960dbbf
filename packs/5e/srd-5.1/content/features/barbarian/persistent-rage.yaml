id: features.barbarian.persistent-rage
type: feature
