id: features.cleric.preserve-life
type: feature
grantOnly: true
actions:
  - id: preserve-life
    tags: [feature]
    available: channelDivinity.left > 0
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - id: spend
        kind: changes
        changes:
          - { type: adjustState, entry: self, key: channelDivinitySpent, by: 1 }
      - id: pool
        kind: roll
        parts:
          - value: 5 * self.level
