id: features.barbarian.relentless-rage
type: feature
grantOnly: true
effects:
  - { target: life.reprieve, op: set, value: true, when: rage.active }
  - target: { steps: [rest.short] }
    op: changes
    when: self.relentlessRageSpent > 0
    value:
      changes:
        - { type: setState, entry: self, key: relentlessRageSpent, value: 0 }
followUps:
  - id: relentless-rage
    becomes: rage.active && life.state == 'dying'
    action: relentless-rage
actions:
  - id: relentless-rage
    tags: [feature]
    available: rage.active && life.state == 'dying'
    results: { bands: dc }
    steps:
      - id: spend
        kind: changes
        changes:
          - { type: adjustState, entry: self, key: relentlessRageSpent, by: 1 }
      - id: save
        kind: action
        use: saving-throw
        params: { ability: "'con'", dc: 10 + 5 * self.relentlessRageSpent }
      - id: stand
        kind: changes
        when: steps.save.result == 'success'
        changes:
          - { type: set, field: hp.current, value: 1 - shape.keptHp }
      - { id: drop, kind: action, use: collapse, when: steps.save.result != 'success' }
      - { id: done, kind: outcome, result: steps.save.result }
