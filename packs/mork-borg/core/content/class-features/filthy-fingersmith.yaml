id: class-features.filthy-fingersmith
type: feature
effects:
  - { target: features.filthyFingersmith, op: set, value: true }
