id: class-features.crucifix
type: feature
effects:
  - { target: features.crucifix, op: set, value: true }
