id: features.wizard.evocation-savant
type: feature
