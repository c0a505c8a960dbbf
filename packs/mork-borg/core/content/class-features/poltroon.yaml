id: class-features.poltroon
type: feature
effects:
  - { target: companions.poltroon, op: set, value: true }
