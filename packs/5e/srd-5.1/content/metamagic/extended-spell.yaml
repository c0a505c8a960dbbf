id: metamagic.extended-spell
type: metamagic
actions:
  - id: extended-spell
    tags: [feature]
    available: sorcery.left >= 1
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - id: spend
        kind: changes
        changes:
          - { type: adjustState, entry: self, key: sorceryPointsSpent, by: 1 }
