id: projects.invent
type: project
fields: { segments: 8, learnsDesign: designs.design }
