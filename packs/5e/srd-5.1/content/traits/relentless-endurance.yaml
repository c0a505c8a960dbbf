id: traits.relentless-endurance
type: trait
effects:
  - { target: life.reprieve, op: set, value: true, when: '!self.relentlessEnduranceUsed' }
  - target: { steps: [rest.long] }
    op: changes
    when: self.relentlessEnduranceUsed
    value:
      changes:
        - { type: setState, entry: self, key: relentlessEnduranceUsed, value: false }
followUps:
  - id: relentless-endurance
    becomes: life.state == 'dying' && deathSaves.successes + deathSaves.failures == 0
    when: '!self.relentlessEnduranceUsed'
    action: relentless-endurance
actions:
  - id: relentless-endurance
    tags: [feature]
    available: >-
      life.state == 'dying' && deathSaves.successes + deathSaves.failures == 0
      && !self.relentlessEnduranceUsed
    steps:
      - id: spend
        kind: changes
        changes:
          - { type: setState, entry: self, key: relentlessEnduranceUsed, value: true }
          - { type: set, field: hp.current, value: 1 - shape.keptHp }
