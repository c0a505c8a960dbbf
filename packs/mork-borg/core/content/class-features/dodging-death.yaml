id: class-features.dodging-death
type: feature
effects:
  - { target: features.dodgingDeath, op: set, value: true }
