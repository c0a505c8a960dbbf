id: hunter-tactics.uncanny-dodge
type: hunterTactic
fields: { level: 15 }
effects:
  - { target: combat.uncannyDodge, op: set, value: true }
