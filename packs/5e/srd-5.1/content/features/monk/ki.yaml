id: features.monk.ki
type: feature
grantOnly: true
effects:
  - { target: ki.points, op: add, value: self.level }
  - { target: ki.saveDc, op: set, value: 8 + proficiency.bonus + abilities.wis.mod }
  - target: { steps: [rest.short] }
    op: changes
    when: self.kiSpent > 0
    value:
      changes:
        - { type: setState, entry: self, key: kiSpent, value: 0 }
actions:
  - id: flurry-of-blows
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
      - id: first
        kind: action
        use: unarmed-strike
        participants: { target: participants.target }
      - id: second
        kind: action
        use: unarmed-strike
        participants: { target: participants.target }
  - id: patient-defense
    tags: [feature]
    available: self.kiSpent < ki.points
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - id: spend
        kind: changes
        changes:
          - { type: adjustState, entry: self, key: kiSpent, by: 1 }
      - { id: dodge, kind: action, use: dodge }
  - id: step-of-the-wind
    tags: [feature]
    available: self.kiSpent < ki.points
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - id: spend
        kind: changes
        changes:
          - { type: adjustState, entry: self, key: kiSpent, by: 1 }
