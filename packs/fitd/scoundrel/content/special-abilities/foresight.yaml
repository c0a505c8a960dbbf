id: special-abilities.foresight
type: specialAbility
actions:
  - id: assist
    tags: [ability]
    results: { bands: refusal }
    steps:
      - { id: gone, kind: outcome, when: retiredOrDead, result: "'is-gone'" }
      - id: spend
        kind: changes
        changes:
          # A `set` is refused past the maximum, where an `adjust` would be clamped.
          - { type: set, field: foresight.used, value: foresight.used + 1 }
