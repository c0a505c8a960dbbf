id: features.bard.bardic-inspiration
type: feature
grantOnly: true
effects:
  - { target: bardicInspiration.uses, op: add, value: 'max(1, abilities.cha.mod)' }
  - target: bardicInspiration.die
    op: set
    value: '[1d6, 1d8, 1d10, 1d12][countList([5, 10, 15], x <= self.level)]'
  - target: { steps: [rest.long] }
    op: changes
    when: '!bardicInspiration.shortRest && self.bardicInspirationSpent > 0'
    value:
      changes:
        - { type: setState, entry: self, key: bardicInspirationSpent, value: 0 }
actions:
  - id: bardic-inspiration
    tags: [feature]
    available: self.bardicInspirationSpent < bardicInspiration.uses
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - id: spend
        kind: changes
        changes:
          - { type: adjustState, entry: self, key: bardicInspirationSpent, by: 1 }
