id: features.paladin.turn-the-unholy
type: feature
actions:
  - id: turn-the-unholy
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
        params: { ability: "'wis'", dc: spellcasting.paladin.dc }
        participants: { target: participants.target }
