id: features.sorcerer.heightened-spell
type: feature
actions:
  - id: heightened-spell
    tags: [feature]
    available: sorcery.left >= 3
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - id: spend
        kind: changes
        changes:
          - { type: adjustState, entry: self, key: sorceryPointsSpent, by: 3 }
