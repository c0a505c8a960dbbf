id: claims.guard-payoff
type: claim
fields: { prison: true }
effects:
  - { target: prison.dice, op: add, value: 1 }
