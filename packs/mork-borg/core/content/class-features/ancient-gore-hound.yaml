id: class-features.ancient-gore-hound
type: feature
effects:
  - { target: companions.hound, op: set, value: true }
