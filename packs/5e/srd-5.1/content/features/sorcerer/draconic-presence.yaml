id: features.sorcerer.draconic-presence
type: feature
effects:
  - target: { steps: [rest.short] }
    op: changes
    when: concentration.active && size(concentration.spells) == 0
    value:
      changes:
        - { type: set, field: concentration.active, value: false }
actions:
  - id: draconic-presence
    tags: [feature]
    available: sorcery.left >= 5
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - { id: drop, kind: action, use: end-concentration }
      - id: spend
        kind: changes
        changes:
          - { type: adjustState, entry: self, key: sorceryPointsSpent, by: 5 }
          - { type: set, field: concentration.active, value: true }
  - id: awe
    tags: [feature]
    available: concentration.active && size(concentration.spells) == 0
    participants:
      target: { fields: target }
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - id: save
        kind: action
        use: force-save
        params:
          { ability: "'wis'", dc: spellcasting.sorcerer.dc, condition: '@conditions.charmed', magical: true }
        participants: { target: participants.target }
  - id: fear
    tags: [feature]
    available: concentration.active && size(concentration.spells) == 0
    participants:
      target: { fields: target }
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - id: save
        kind: action
        use: force-save
        params:
          { ability: "'wis'", dc: spellcasting.sorcerer.dc, condition: '@conditions.frightened', magical: true }
        participants: { target: participants.target }
