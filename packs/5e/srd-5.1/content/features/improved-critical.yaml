id: features.improved-critical
type: feature
effects:
  - { target: combat.critRange, op: atMost, value: 19 }
