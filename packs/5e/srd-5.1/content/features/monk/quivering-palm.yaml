id: features.monk.quivering-palm
type: feature
grantOnly: true
actions:
  - id: quivering-palm
    tags: [feature]
    available: self.kiSpent + 3 <= ki.points
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - id: spend
        kind: changes
        changes:
          - { type: adjustState, entry: self, key: kiSpent, by: 3 }
  - id: release
    tags: [feature]
    participants:
      target: { max: 1, fields: target }
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - id: save
        kind: action
        use: force-save
        params: { ability: "'con'", dc: ki.saveDc }
        participants: { target: participants.target }
      - id: damage
        kind: roll
        when: steps.save.result != 'failure'
        tags: [damage]
        parts:
          - { dice: 10d10, tags: [damage.necrotic] }
      - id: deal
        kind: changes
        when: has(steps.damage)
        to: target
        changes:
          - type: adjust
            field: hp.current
            by: -steps.damage.total
            tags: [damage, damage.necrotic, magical]
      - id: fell
        kind: changes
        when: steps.save.result == 'failure'
        to: target
        changes:
          - { type: set, field: hp.current, value: 0 }
