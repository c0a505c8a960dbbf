id: class-features.list-of-sins
type: feature
effects:
  - { target: features.listOfSins, op: set, value: true }
