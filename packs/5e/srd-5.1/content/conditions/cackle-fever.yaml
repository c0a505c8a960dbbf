id: conditions.cackle-fever
type: condition
tags: [disease]
effects:
  - { target: rest.lastingExhaustion, op: add, value: 1, scope: applied, stackKey: source }
  - { target: conditions.fatigue, op: atLeast, value: 1, scope: applied }
actions:
  - id: fit
    scope: applied
    tags: [feature]
    results: { bands: dc }
    steps:
      - { id: save, kind: action, use: saving-throw, params: { ability: "'con'", dc: 13 } }
      - id: damage
        kind: roll
        when: steps.save.result == 'failure'
        parts:
          - { dice: 1d10, tags: [damage.psychic] }
      - id: laugh
        kind: changes
        when: has(steps.damage)
        changes:
          - { type: adjust, field: hp.current, by: -steps.damage.total, tags: [damage, damage.psychic] }
          - { type: applyEffect, source: '@conditions.incapacitated' }
      - { id: done, kind: outcome, result: steps.save.result }
