id: claims.training-rooms
type: claim
state:
  trainedGang: { type: enum, values: [none, adepts, rooks, rovers, skulks, thugs], default: none }
effects:
  - target: cohorts.trained
    op: grant
    value: { formula: self.trainedGang }
    when: self.trainedGang != 'none' && !lair.lost
