id: features.fighter.action-surge
type: feature
grantOnly: true
effects:
  - { target: actionSurge.uses, op: add, value: 'self.level >= 17 ? 2 : 1' }
  - target: { steps: [rest.short] }
    op: changes
    when: self.actionSurgeSpent > 0
    value:
      changes:
        - { type: setState, entry: self, key: actionSurgeSpent, value: 0 }
actions:
  - id: action-surge
    tags: [feature]
    available: self.actionSurgeSpent < actionSurge.uses
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - id: spend
        kind: changes
        changes:
          - { type: adjustState, entry: self, key: actionSurgeSpent, by: 1 }
