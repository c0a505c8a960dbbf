id: features.monk.slow-fall
type: feature
grantOnly: true
effects:
  - { target: slowFall.reduction, op: add, value: 5 * self.level }
