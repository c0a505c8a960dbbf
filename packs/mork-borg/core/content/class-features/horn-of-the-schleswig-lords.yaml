id: class-features.horn-of-the-schleswig-lords
type: feature
effects:
  - { target: features.horn, op: set, value: true }
