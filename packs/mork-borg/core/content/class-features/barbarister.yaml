id: class-features.barbarister
type: feature
effects:
  - { target: companions.barbarister, op: set, value: true }
