id: features.bard.cutting-words
type: feature
grantOnly: true
actions:
  - id: cutting-words
    tags: [feature]
    available: self.bardicInspirationSpent < bardicInspiration.uses
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - id: spend
        kind: changes
        changes:
          - { type: adjustState, entry: self, key: bardicInspirationSpent, by: 1 }
      - id: die
        kind: roll
        parts:
          - dice: bardicInspiration.die
