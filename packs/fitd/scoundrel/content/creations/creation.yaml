id: creations.creation
type: creation
