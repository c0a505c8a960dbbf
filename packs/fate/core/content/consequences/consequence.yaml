id: consequences.consequence
type: consequence
