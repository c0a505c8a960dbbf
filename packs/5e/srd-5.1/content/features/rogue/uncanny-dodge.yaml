id: features.rogue.uncanny-dodge
type: feature
effects:
  - { target: combat.uncannyDodge, op: set, value: true }
