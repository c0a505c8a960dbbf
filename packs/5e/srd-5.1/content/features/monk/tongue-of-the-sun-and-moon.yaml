id: features.monk.tongue-of-the-sun-and-moon
type: feature
