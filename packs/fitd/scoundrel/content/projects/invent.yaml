id: projects.invent
type: project
fields: { segments: 8, learns: designs.design }
