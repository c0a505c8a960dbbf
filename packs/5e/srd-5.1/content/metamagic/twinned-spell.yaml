id: metamagic.twinned-spell
type: metamagic
actions:
  - id: twinned-spell
    tags: [feature]
    available: sorcery.left > 0
    params:
      level: { type: integer, min: 0, max: 9 }
    results: [too-few, dead, unconscious, incapacitated]
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - { id: short, kind: outcome, when: 'max(1, params.level) > sorcery.left', result: "'too-few'" }
      - id: spend
        kind: changes
        changes:
          - type: adjustState
            entry: self
            key: sorceryPointsSpent
            by: max(1, params.level)
