id: features.ranger.primeval-awareness
type: feature
actions:
  - id: primeval-awareness
    tags: [feature]
    available: spellcasting.highestSlot > 0
    steps:
      - { id: spend, kind: action, use: spend-spell-slot }
