id: rituals.ritual
type: ritual
