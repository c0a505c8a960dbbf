id: features.druid.natural-recovery
type: feature
grantOnly: true
effects:
  - target: { steps: [rest.long] }
    op: changes
    when: self.naturalRecoveryUsed
    value:
      changes:
        - { type: setState, entry: self, key: naturalRecoveryUsed, value: false }
actions:
  - id: recover
    tags: [feature]
    available: >-
      !self.naturalRecoveryUsed && countList([1, 2, 3, 4, 5], x <= ceil(self.level / 2) &&
      fieldOf('spellSlots.level{rank}.used', x) > 0) > 0
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - id: spend
        kind: changes
        changes:
          - { type: setState, entry: self, key: naturalRecoveryUsed, value: true }
      - { id: slots, kind: action, use: recover-slots, params: { levels: ceil(self.level / 2) } }
