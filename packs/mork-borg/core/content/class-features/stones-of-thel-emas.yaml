id: class-features.stones-of-thel-emas
type: feature
effects:
  - { target: features.stones, op: set, value: true }
