id: projects.clock-8
type: project
fields: { segments: 8 }
