id: class-features.hawk-as-weapon
type: feature
effects:
  - { target: companions.hawk, op: set, value: true }
