id: features.warlock.dark-ones-blessing
type: feature
grantOnly: true
actions:
  - id: dark-ones-blessing
    tags: [feature]
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - id: gain
        kind: changes
        changes:
          - { type: set, field: hp.temp, value: 'max(hp.temp, 1, self.level + abilities.cha.mod)' }
