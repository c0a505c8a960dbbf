id: features.fighter.superior-critical
type: feature
effects:
  - { target: combat.critRange, op: atMost, value: 18 }
