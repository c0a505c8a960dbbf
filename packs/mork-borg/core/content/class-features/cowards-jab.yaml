id: class-features.cowards-jab
type: feature
effects:
  - { target: features.cowardsJab, op: set, value: true }
