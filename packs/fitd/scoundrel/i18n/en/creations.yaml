creations.creation.name: Creation
creations.creation.description: Something you built or brewed.
