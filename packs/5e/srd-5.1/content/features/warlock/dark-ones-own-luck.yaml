id: features.warlock.dark-ones-own-luck
type: feature
grantOnly: true
effects:
  - target: { steps: [rest.short] }
    op: changes
    when: self.darkOnesOwnLuckUsed
    value:
      changes:
        - { type: setState, entry: self, key: darkOnesOwnLuckUsed, value: false }
  - target: checks.addDie
    op: set
    value: true
    when: '!self.darkOnesOwnLuckUsed'
  - target: { choices: [failed-check] }
    op: option
    when: '!self.darkOnesOwnLuckUsed'
    value:
      id: add-die
      flags: { die: 1d10 }
      changes:
        - { type: setState, entry: self, key: darkOnesOwnLuckUsed, value: true }
actions:
  - id: dark-ones-own-luck
    tags: [feature]
    available: '!self.darkOnesOwnLuckUsed'
    steps:
      - id: spend
        kind: changes
        changes:
          - { type: setState, entry: self, key: darkOnesOwnLuckUsed, value: true }
      - id: die
        kind: roll
        parts:
          - dice: 1d10
