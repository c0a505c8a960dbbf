id: features.monk.open-hand-technique
type: feature
actions:
  - id: trip
    tags: [feature]
    participants:
      target: { max: 1, fields: target }
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - id: save
        kind: action
        use: force-save
        params: { ability: "'dex'", dc: ki.saveDc, condition: '@conditions.prone' }
        participants: { target: participants.target }
  - id: push
    tags: [feature]
    participants:
      target: { max: 1, fields: target }
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - id: save
        kind: action
        use: force-save
        params: { ability: "'str'", dc: ki.saveDc }
        participants: { target: participants.target }
