id: class-features.master-of-fate
type: feature
effects:
  - { target: features.masterOfFate, op: set, value: true }
