id: projects.learn-ritual
type: project
fields: { segments: 8, learnsRitual: rituals.ritual }
