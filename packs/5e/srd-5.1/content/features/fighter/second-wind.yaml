id: features.fighter.second-wind
type: feature
grantOnly: true
effects:
  - target: { steps: [rest.short] }
    op: changes
    when: self.secondWindUsed
    value:
      changes:
        - { type: setState, entry: self, key: secondWindUsed, value: false }
actions:
  - id: second-wind
    tags: [feature]
    available: '!self.secondWindUsed'
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - id: spend
        kind: changes
        changes:
          - { type: setState, entry: self, key: secondWindUsed, value: true }
      - id: healing
        kind: roll
        tags: [healing]
        parts:
          - dice: 'healing.maximized ? 10 : 1d10'
          - value: self.level
      - { id: mend, kind: action, use: heal, params: { amount: 'max(0, steps.healing.total)' } }
