id: designs.design
type: design
