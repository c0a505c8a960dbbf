id: features.paladin.cleansing-touch
type: feature
grantOnly: true
effects:
  - { target: cleansingTouch.uses, op: add, value: 'max(1, abilities.cha.mod)' }
  - target: { steps: [rest.long] }
    op: changes
    when: self.cleansingTouchSpent > 0
    value:
      changes:
        - { type: setState, entry: self, key: cleansingTouchSpent, value: 0 }
actions:
  - id: cleansing-touch
    tags: [feature]
    available: self.cleansingTouchSpent < cleansingTouch.uses
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - id: spend
        kind: changes
        changes:
          - { type: adjustState, entry: self, key: cleansingTouchSpent, by: 1 }
