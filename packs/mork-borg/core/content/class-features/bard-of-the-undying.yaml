id: class-features.bard-of-the-undying
type: feature
effects:
  - { target: features.bard, op: set, value: true }
