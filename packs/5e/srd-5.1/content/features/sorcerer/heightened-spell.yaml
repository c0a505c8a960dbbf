id: features.sorcerer.heightened-spell
type: feature
actions:
  - id: heightened-spell
    tags: [feature]
    available: sorcery.left >= 3
    steps:
      - id: spend
        kind: changes
        changes:
          - { type: adjustState, entry: self, key: sorceryPointsSpent, by: 3 }
