id: features.cleric.turn-undead
type: feature
actions:
  - id: turn-undead
    tags: [feature]
    available: channelDivinity.left > 0
    participants:
      target: { fields: target }
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - id: spend
        kind: changes
        changes:
          - { type: adjustState, entry: self, key: channelDivinitySpent, by: 1 }
      - id: save
        kind: action
        use: force-save
        params: { ability: "'wis'", dc: spellcasting.cleric.dc }
        participants: { target: participants.target }
