id: claims.victim-trophies
type: claim
effects:
  - { target: payoff.rep, op: add, value: 1, when: '!lair.lost' }
