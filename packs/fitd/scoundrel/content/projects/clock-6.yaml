id: projects.clock-6
type: project
fields: { segments: 6 }
