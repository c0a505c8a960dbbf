id: features.barbarian.frenzy
type: feature
# A standing offer, so the price is asked however the rage ended.
followUps:
  - id: exhaustion
    while: rage.frenzied && !rage.active
    required: true
    changes:
      - { type: set, field: rage.frenzied, value: false }
      - { type: adjust, field: conditions.exhaustion, by: 1 }
actions:
  - id: frenzy
    tags: [feature]
    available: rage.active && !rage.frenzied
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - id: start
        kind: changes
        changes:
          - { type: set, field: rage.frenzied, value: true }
