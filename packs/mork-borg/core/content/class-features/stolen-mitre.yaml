id: class-features.stolen-mitre
type: feature
effects:
  - { target: features.mitre, op: set, value: true }
  - { target: tests.defenseDr, op: add, value: -2 }
