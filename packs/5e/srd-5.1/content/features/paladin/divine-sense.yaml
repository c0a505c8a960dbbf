id: features.paladin.divine-sense
type: feature
grantOnly: true
effects:
  - { target: divineSense.uses, op: add, value: 'max(0, 1 + abilities.cha.mod)' }
  - target: { steps: [rest.long] }
    op: changes
    when: self.divineSenseSpent > 0
    value:
      changes:
        - { type: setState, entry: self, key: divineSenseSpent, value: 0 }
actions:
  - id: divine-sense
    tags: [feature]
    available: self.divineSenseSpent < divineSense.uses
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - id: spend
        kind: changes
        changes:
          - { type: adjustState, entry: self, key: divineSenseSpent, by: 1 }
