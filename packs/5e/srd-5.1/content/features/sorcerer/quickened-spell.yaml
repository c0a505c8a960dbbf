id: features.sorcerer.quickened-spell
type: feature
actions:
  - id: quickened-spell
    tags: [feature]
    available: sorcery.left >= 2
    steps:
      - id: spend
        kind: changes
        changes:
          - { type: adjustState, entry: self, key: sorceryPointsSpent, by: 2 }
