id: features.rogue.stroke-of-luck
type: feature
grantOnly: true
effects:
  - { target: combat.missToHit, op: set, value: true, when: '!self.strokeOfLuckUsed' }
  - { target: checks.failToTwenty, op: set, value: true, when: '!self.strokeOfLuckUsed' }
  - target: { choices: [missed-attack] }
    op: option
    when: '!self.strokeOfLuckUsed'
    value:
      id: hit
      flags: { rescued: true }
      changes:
        - { type: setState, entry: self, key: strokeOfLuckUsed, value: true }
  - target: { choices: [failed-check] }
    op: option
    when: '!self.strokeOfLuckUsed'
    value:
      id: twenty
      flags: { rescued: true }
      changes:
        - { type: setState, entry: self, key: strokeOfLuckUsed, value: true }
  - target: { steps: [rest.short] }
    op: changes
    when: self.strokeOfLuckUsed
    value:
      changes:
        - { type: setState, entry: self, key: strokeOfLuckUsed, value: false }
actions:
  - id: stroke-of-luck
    tags: [feature]
    available: '!self.strokeOfLuckUsed'
    steps:
      - id: spend
        kind: changes
        changes:
          - { type: setState, entry: self, key: strokeOfLuckUsed, value: true }
