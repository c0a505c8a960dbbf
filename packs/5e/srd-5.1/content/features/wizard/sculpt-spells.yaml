id: features.wizard.sculpt-spells
type: feature
