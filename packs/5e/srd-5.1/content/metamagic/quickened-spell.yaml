id: metamagic.quickened-spell
type: metamagic
actions:
  - id: quickened-spell
    tags: [feature]
    available: sorcery.left >= 2
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - id: spend
        kind: changes
        changes:
          - { type: adjustState, entry: self, key: sorceryPointsSpent, by: 2 }
