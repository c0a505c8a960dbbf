id: features.monk.wholeness-of-body
type: feature
grantOnly: true
effects:
  - target: { steps: [rest.long] }
    op: changes
    when: self.wholenessUsed
    value:
      changes:
        - { type: setState, entry: self, key: wholenessUsed, value: false }
actions:
  - id: wholeness-of-body
    tags: [feature]
    available: '!self.wholenessUsed'
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - id: spend
        kind: changes
        changes:
          - { type: setState, entry: self, key: wholenessUsed, value: true }
      - { id: mend, kind: action, use: heal, params: { amount: 3 * self.level } }
