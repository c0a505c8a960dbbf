id: features.ranger.hide-in-plain-sight
type: feature
effects:
  - target: { rolls: [skill.stealth] }
    op: add
    value: '10'
    when: hideInPlainSight.active
  - target: { steps: [attack] }
    op: changes
    when: hideInPlainSight.active
    value:
      changes:
        - { type: set, field: hideInPlainSight.active, value: false }
actions:
  - id: hide
    tags: [feature]
    available: '!hideInPlainSight.active'
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - id: hide
        kind: changes
        changes:
          - { type: set, field: hideInPlainSight.active, value: true }
  - id: end
    tags: [feature]
    available: hideInPlainSight.active
    steps:
      - id: end
        kind: changes
        changes:
          - { type: set, field: hideInPlainSight.active, value: false }
