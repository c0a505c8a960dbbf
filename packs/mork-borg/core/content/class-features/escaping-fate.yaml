id: class-features.escaping-fate
type: feature
effects:
  - { target: features.escapingFate, op: set, value: true }
