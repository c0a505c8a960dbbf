id: features.bard.peerless-skill
type: feature
actions:
  - id: peerless-skill
    tags: [feature]
    available: self.bardicInspirationSpent < bardicInspiration.uses
    steps:
      - id: spend
        kind: changes
        changes:
          - { type: adjustState, entry: self, key: bardicInspirationSpent, by: 1 }
      - id: die
        kind: roll
        parts:
          - dice: bardicInspiration.die
