id: invocations.one-with-shadows
type: invocation
prerequisites:
  - { id: level, when: self.level >= 5 }
actions:
  - id: vanish
    tags: [feature]
    available: '!conditions.invisible'
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - id: vanish
        kind: changes
        changes:
          - { type: applyEffect, source: '@conditions.invisible', state: { magical: true } }
