id: features.sorcerer.dragon-wings
type: feature
effects:
  - { target: combat.flySpeed, op: atLeast, value: combat.speed, when: dragonWings.active }
actions:
  - id: spread
    tags: [feature]
    available: '!dragonWings.active'
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - id: spread
        kind: changes
        changes:
          - { type: set, field: dragonWings.active, value: true }
  - id: dismiss
    tags: [feature]
    available: dragonWings.active
    steps:
      - id: dismiss
        kind: changes
        changes:
          - { type: set, field: dragonWings.active, value: false }
