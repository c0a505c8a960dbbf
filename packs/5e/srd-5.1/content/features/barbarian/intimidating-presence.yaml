id: features.barbarian.intimidating-presence
type: feature
actions:
  - id: intimidating-presence
    tags: [feature]
    participants:
      target: { max: 1, fields: target }
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - id: save
        kind: action
        use: force-save
        params:
          { ability: "'wis'", dc: 8 + proficiency.bonus + abilities.cha.mod, condition: '@conditions.frightened' }
        participants: { target: participants.target }
