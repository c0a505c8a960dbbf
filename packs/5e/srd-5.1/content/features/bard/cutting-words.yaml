id: features.bard.cutting-words
type: feature
actions:
  - id: cutting-words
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
