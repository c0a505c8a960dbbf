id: features.warlock.eldritch-master
type: feature
grantOnly: true
effects:
  - target: { steps: [rest.long] }
    op: changes
    when: self.eldritchMasterUsed
    value:
      changes:
        - { type: setState, entry: self, key: eldritchMasterUsed, value: false }
actions:
  - id: eldritch-master
    tags: [feature]
    available: '!self.eldritchMasterUsed && pactSlots.used > 0'
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - id: spend
        kind: changes
        changes:
          - { type: setState, entry: self, key: eldritchMasterUsed, value: true }
          - { type: set, field: pactSlots.used, value: 0 }
