id: features.monk.deflect-missiles
type: feature
grantOnly: true
actions:
  - id: deflect-missiles
    tags: [feature]
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - id: deflect
        kind: roll
        parts:
          - dice: 1d10
          - value: abilities.dex.mod
          - value: self.level
  - id: throw-back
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
      - id: throw
        kind: action
        use: throw-missile
        participants: { target: participants.target }
