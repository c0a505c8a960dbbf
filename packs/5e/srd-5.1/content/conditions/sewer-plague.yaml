id: conditions.sewer-plague
type: condition
tags: [disease]
effects:
  - { target: rest.longRestHeals, op: set, value: false, scope: applied }
  - { target: rest.hitDiceHalved, op: set, value: true, scope: applied }
  # Only the save after each long rest moves exhaustion.
  - { target: rest.lastingExhaustion, op: atLeast, value: 6, scope: applied }
  - { target: conditions.fatigue, op: atLeast, value: 1, scope: applied }
actions:
  - id: recover
    scope: applied
    tags: [rest]
    results: { bands: dc }
    steps:
      - { id: save, kind: action, use: saving-throw, params: { ability: "'con'", dc: 11 } }
      - id: course
        kind: changes
        changes:
          - type: set
            field: conditions.exhaustion
            value: "min(6, conditions.fatigue + (steps.save.result == 'success' ? -1 : 1))"
          - type: removeEffect
            when: steps.save.result == 'success' && conditions.fatigue <= 1
            applied: { where: item.id == @conditions.sewer-plague }
      - { id: done, kind: outcome, result: steps.save.result }
