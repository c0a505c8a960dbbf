id: projects.clock-12
type: project
fields: { segments: 12 }
