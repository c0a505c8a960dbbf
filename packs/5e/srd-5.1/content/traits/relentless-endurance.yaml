id: traits.relentless-endurance
type: trait
grantOnly: true
state:
  used: { type: boolean, default: false }
effects:
  - { target: life.reprieve, op: set, value: true, when: '!self.used' }
  - target: { steps: [rest.long] }
    op: changes
    when: self.used
    value:
      changes:
        - { type: setState, grant: owner, key: used, value: false }
followUps:
  - id: relentless-endurance
    becomes: life.state == 'dying' && deathSaves.successes + deathSaves.failures == 0
    when: '!self.used'
    action: relentless-endurance
actions:
  - id: relentless-endurance
    tags: [feature]
    available: >-
      life.state == 'dying' && deathSaves.successes + deathSaves.failures == 0
      && !self.used
    steps:
      - id: spend
        kind: changes
        changes:
          - { type: setState, grant: owner, key: used, value: true }
          - { type: set, field: hp.current, value: 1 - shape.keptHp }
