id: features.monk.stunning-strike
type: feature
grantOnly: true
actions:
  - id: stunning-strike
    tags: [feature]
    available: self.kiSpent < ki.points
    participants:
      target: { max: 1, fields: target }
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - id: spend
        kind: changes
        changes:
          - { type: adjustState, entry: self, key: kiSpent, by: 1 }
      - id: save
        kind: action
        use: force-save
        params: { ability: "'con'", dc: ki.saveDc, condition: '@conditions.stunned' }
        participants: { target: participants.target }
