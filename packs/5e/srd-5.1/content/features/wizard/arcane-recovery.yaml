id: features.wizard.arcane-recovery
type: feature
grantOnly: true
effects:
  - target: { steps: [rest.long] }
    op: changes
    when: self.arcaneRecoveryUsed
    value:
      changes:
        - { type: setState, entry: self, key: arcaneRecoveryUsed, value: false }
actions:
  - id: recover
    tags: [feature]
    available: >-
      !self.arcaneRecoveryUsed && countList([1, 2, 3, 4, 5], x <= ceil(self.level / 2) &&
      fieldOf('spellSlots.level{rank}.used', x) > 0) > 0
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - id: spend
        kind: changes
        changes:
          - { type: setState, entry: self, key: arcaneRecoveryUsed, value: true }
      - { id: slots, kind: action, use: recover-slots, params: { levels: ceil(self.level / 2) } }
