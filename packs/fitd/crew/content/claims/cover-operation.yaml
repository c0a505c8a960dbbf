id: claims.cover-operation
type: claim
effects:
  - { target: payoff.heat, op: add, value: -2, when: '!lair.lost' }
