id: special-abilities.rooks-gambit
type: specialAbility
effects:
  - target: { rolls: [gambit] }
    op: rollModifier
    value: { kind: poolDice, count: ratings.highest - params.rating.value }
actions:
  - id: gambit
    tags: [ability]
    params:
      rating: { type: id, of: field, where: "'rating' in item.tags" }
    results: { bands: action }
    steps:
      - { id: gone, kind: outcome, when: retiredOrDead, result: "'is-gone'" }
      - id: pay
        kind: changes
        changes:
          - { type: adjust, field: stress.current, by: 2 }
      - id: attempt
        kind: action
        use: action-roll
        tags: [gambit]
        params: { rating: params.rating.id }
      - { id: done, kind: outcome, result: steps.attempt.result }
