id: features.ranger.primeval-awareness
type: feature
actions:
  - id: primeval-awareness
    tags: [feature]
    available: spellcasting.highestSlot > 0
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - { id: spend, kind: action, use: spend-spell-slot }
