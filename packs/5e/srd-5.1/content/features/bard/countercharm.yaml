id: features.bard.countercharm
type: feature
state:
  # Whether the turn that the performance ends with has begun.
  fading: { type: boolean, default: false }
effects:
  - { target: items.charmSave, op: add, value: 1 }
  - { target: items.frightSave, op: add, value: 1 }
  - { target: items.charmSave, op: atLeast, value: 1, scope: applied }
  - { target: items.frightSave, op: atLeast, value: 1, scope: applied }
  - target: { steps: [turn-start] }
    op: changes
    scope: applied
    value:
      changes:
        - { type: setState, entry: self, key: fading, value: true }
  - target: { steps: [turn-end, rest.short] }
    op: changes
    scope: applied
    when: self.fading || 'rest.short' in action.step.tags
    value:
      changes:
        - { type: removeEffect, applied: { where: item.id == @features.bard.countercharm } }
auras:
  - id: performance
    scope: applied
    when: '!conditions.incapacitated'
    size: 30
    affects: allies
    effects:
      - { target: items.charmSave, op: add, value: 1 }
      - { target: items.frightSave, op: add, value: 1 }
actions:
  - id: countercharm
    tags: [feature]
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - id: perform
        kind: changes
        changes:
          - { type: applyEffect, source: item.id, state: { fading: false } }
reapply: { match: [appliedBy], state: { fading: replace } }
