fields:
  health.max: { type: integer, input: true, min: 1, default: 10 }
  health.current:
    type: integer
    input: true
    min: 0
    max: health.max
    default: 10
    overflow:
      - { at: min, inclusive: true, into: wounds.current, by: 1, reset: health.max, carry: true }
  wounds.max: { type: integer, input: true, min: 0, default: 2 }
  wounds.current: { type: integer, input: true, min: 0, max: wounds.max, default: 0 }
  bleeding.current: { type: integer, input: true, min: 0, default: 0 }

followUps:
  - id: wound
    on: { field: wounds.current }
    required: true
    when: change.by > 0
    action: wound-roll
  - { id: dying, becomes: wounds.current >= wounds.max, required: true, action: death-save }

actions:
  - id: take-damage
    tags: [health]
    results: [taken]
    params:
      amount: { type: integer, min: 0 }
      wounds: { type: integer, min: 0, default: 0 }
      antiArmor: { type: boolean, default: false }
    steps:
      - id: harm
        kind: changes
        changes:
          - type: adjust
            when: params.amount > 0
            field: health.current
            by: -params.amount
            tags: [damage, { formula: "params.antiArmor ? ['damage.anti-armor'] : []" }]
          - type: adjust
            when: params.wounds > 0
            field: wounds.current
            by: params.wounds
            tags: [damage]
      - { id: end, kind: outcome, result: "'taken'" }

  - id: heal
    tags: [health]
    results: [healed]
    params:
      amount: { type: integer, min: 0 }
    steps:
      - id: mend
        kind: changes
        changes:
          - { type: adjust, field: health.current, by: params.amount, tags: [healing] }
      - { id: end, kind: outcome, result: "'healed'" }

  - id: natural-healing
    tags: [health, downtime]
    results: { bands: check }
    steps:
      - { id: check, kind: action, use: roll-under, params: { target: '@saves.body' } }
      - id: mend
        kind: changes
        when: "steps.check.result in ['success', 'critical-success']"
        changes:
          - { type: adjust, field: health.current, by: health.max - health.current, tags: [healing] }
      - id: end
        kind: outcome
        result: steps.check.result
        data: { rollUnder: steps.check.data.rollUnder }

  - id: bleed
    tags: [health, wound]
    available: bleeding.current > 0
    results: [bled]
    steps:
      - id: lose
        kind: changes
        changes:
          - { type: adjust, field: health.current, by: -bleeding.current, tags: [bleeding] }
      - { id: end, kind: outcome, result: "'bled'", data: { damage: bleeding.current } }

  - id: wound-roll
    tags: [wound]
    results: [blunt, bleeding, gunshot, fire, gore]
    params:
      woundType: { type: enum, values: [blunt, bleeding, gunshot, fire, gore] }
    steps:
      - { id: roll, kind: roll, tags: [wound], better: low, parts: [{ dice: 1d10z }] }
      - { id: end, kind: outcome, result: params.woundType, data: { roll: steps.roll.total } }

  - id: death-save
    tags: [death]
    results: [rolled]
    steps:
      - { id: roll, kind: roll, tags: [death], parts: [{ dice: 1d10z }] }
      - { id: end, kind: outcome, result: "'rolled'", data: { roll: steps.roll.total } }
