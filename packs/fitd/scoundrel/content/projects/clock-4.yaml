id: projects.clock-4
type: project
fields: { segments: 4 }
