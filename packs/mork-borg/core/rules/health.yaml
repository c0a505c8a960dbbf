tags: [hit-points, healing, broken, daily]

fields:
  hp.max: { type: integer, input: true, default: 1, min: 1, tags: [hit-points] }
  hp.current: { type: integer, input: true, default: 1, max: hp.max, tags: [hit-points] }
  dead: { type: boolean, formula: hp.current < 0 }
  # A hemorrhage is the one result of being broken that leaves you on your feet at 0.
  condition.broken: { type: boolean, formula: hp.current == 0 && condition.hemorrhage == 0 }

  condition.starving: { type: boolean, input: true, default: false }
  condition.infected: { type: boolean, input: true, default: false }
  condition.hungryDays: { type: integer, input: true, default: 0, min: 0 }
  condition.hemorrhage: { type: integer, input: true, default: 0, min: 0, max: 2 }
  condition.philtre: { type: boolean, input: true, default: false }
  condition.berserk: { type: boolean, input: true, default: false }

effects:
  - id: dead
    target: { incoming: { fields: [hp.current] } }
    op: multiply
    value: 0
    when: dead

resultBands:
  # No roll lands on these two, here or in the other sets. They name refusals for the actions that use them.
  refusal: [{ id: is-dead, when: dead }, { id: is-broken, when: true }]
  broken:
    - { id: unconscious, when: roll.total == 1 }
    - { id: maimed, when: roll.total == 2 }
    - { id: hemorrhage, when: roll.total == 3 }
    - { id: dead, when: true }
  injury: [{ id: eye, when: roll.total == 6 }, { id: limb, when: true }]

followUps:
  - { id: broken, becomes: hp.current == 0, required: true, action: broken }

actions:
  - id: take-damage
    tags: [basic]
    params:
      amount: { type: integer, min: 0 }
      direct: { type: boolean, default: false }
    results: { bands: refusal }
    steps:
      - { id: dead, kind: outcome, when: dead, result: "'is-dead'" }
      - id: wound
        kind: changes
        changes:
          - type: adjust
            field: hp.current
            by: -params.amount
            tags: [{ formula: "params.direct ? 'damage.direct' : 'damage'" }]

  - id: heal
    tags: [basic]
    params:
      amount: { type: integer, min: 0 }
    results: { bands: refusal }
    steps:
      - { id: dead, kind: outcome, when: dead, result: "'is-dead'" }
      - id: mend
        kind: changes
        changes:
          - { type: adjust, field: hp.current, by: params.amount, tags: [healing] }

  - id: broken
    tags: [upkeep]
    available: hp.current == 0
    results: { bands: broken }
    steps:
      - { id: roll, kind: roll, bands: broken, tags: [broken], parts: [{ dice: 1d4 }] }
      - id: injury
        kind: roll
        when: steps.roll.band == 'maimed'
        bands: injury
        parts: [{ dice: 1d6 }]
      - { id: rounds, kind: roll, when: steps.roll.total <= 2, parts: [{ dice: 1d4 }] }
      - { id: hp, kind: roll, when: steps.roll.total <= 2, parts: [{ dice: 1d4 }] }
      - { id: hours, kind: roll, when: steps.roll.band == 'hemorrhage', parts: [{ dice: 1d2 }] }
      - id: suffer
        kind: changes
        changes:
          - type: adjust
            when: has(steps.hp)
            field: hp.current
            by: steps.hp.total
            tags: [healing]
          - type: set
            when: has(steps.hours)
            field: condition.hemorrhage
            value: 'condition.hemorrhage == 1 ? 1 : steps.hours.total'
          - { type: set, field: hp.current, value: -1, when: steps.roll.band == 'dead' }
      - { id: done, kind: outcome, result: steps.roll.band }

  - id: bleed
    tags: [upkeep]
    available: condition.hemorrhage > 0 && !dead
    steps:
      - id: hour
        kind: choice
        recommend: "'treated'"
        options:
          - id: treated
            changes:
              - { type: set, field: condition.hemorrhage, value: 0 }
          - id: untreated
            changes:
              - { type: adjust, field: condition.hemorrhage, by: -1 }
              - { type: set, field: hp.current, value: -1, when: condition.hemorrhage == 1 }

  # For a stretch of time longer than any hemorrhage. Never offered by itself.
  - id: bleed-overnight
    available: false
    results: [treated, bled-out]
    steps:
      - id: care
        kind: choice
        recommend: "'treated'"
        options:
          - id: treated
          - id: bled-out
            changes:
              - { type: set, field: hp.current, value: -1 }
        changes:
          - { type: set, field: condition.hemorrhage, value: 0 }
      - { id: done, kind: outcome, result: steps.care.picked }

  - id: revive
    tags: [upkeep]
    available: dead
    steps:
      - id: rise
        kind: changes
        changes:
          - { type: set, field: hp.current, value: 1 }
          - { type: set, field: condition.hemorrhage, value: 0, when: condition.hemorrhage > 0 }

  - id: rest
    tags: [upkeep]
    params:
      length: { type: enum, values: [short, long], default: short }
    results: [rested, no-relief, bled-out, is-dead]
    steps:
      - { id: dead, kind: outcome, when: dead, result: "'is-dead'" }
      - { id: night, kind: action, when: condition.hemorrhage > 0 && params.length == 'long', use: bleed-overnight }
      - id: bled
        kind: outcome
        when: has(steps.night) && steps.night.result == 'bled-out'
        result: "'bled-out'"
      - id: ailing
        kind: outcome
        when: condition.starving || condition.infected
        result: "'no-relief'"
      - id: roll
        kind: roll
        tags: [healing]
        parts: [{ dice: "params.length == 'long' ? 1d6 : 1d4" }]
      - { id: mend, kind: action, use: heal, params: { amount: 'max(0, steps.roll.total)' } }
      - { id: done, kind: outcome, result: "'rested'" }

  - id: new-day
    tags: [upkeep]
    available: '!sheet.companion'
    params:
      fed: { type: boolean }
    results: [bled-out, is-dead]
    steps:
      - { id: dead, kind: outcome, when: dead, result: "'is-dead'" }
      - { id: night, kind: action, when: condition.hemorrhage > 0, use: bleed-overnight }
      - id: bled
        kind: outcome
        when: has(steps.night) && steps.night.result == 'bled-out'
        result: "'bled-out'"
      - { id: omens, kind: roll, tags: [daily], parts: [{ dice: omens.die }] }
      - id: powers
        kind: roll
        tags: [daily]
        parts: [{ dice: 1d4 }, { value: abilities.presence }]
      - { id: infection, kind: roll, when: condition.infected, parts: [{ dice: 1d6 }] }
      - id: hunger
        kind: roll
        when: '!params.fed && condition.hungryDays >= 2'
        parts: [{ dice: 1d4 }]
      # A file doesn't say when a dose was brewed.
      - id: doses
        kind: choice
        when: >-
          countCopies(copy.type == 'class' && copy.fields.brews) > 0
          && countCopies(copy.type == 'decoction' && copy.quantity > 0) > 0
        options: [{ id: fresh }, { id: stale }]
        recommend: "'fresh'"
      - id: spoiled
        kind: choice
        when: has(steps.doses) && steps.doses.picked == 'stale'
        options: { copies: { type: decoction, where: self.quantity > 0 && picks == 0 } }
        repeat: { min: 1, max: "countCopies(copy.type == 'decoction')" }
        recommend: options[0]
        changes:
          - { type: removeItem, entry: picked }
      # Each pool is emptied first, since its new maximum may be below what was left.
      - id: dawn
        kind: changes
        changes:
          - { type: set, field: omens.current, value: 0, when: omens.current > steps.omens.total }
          - { type: set, field: omens.max, value: steps.omens.total }
          - { type: set, field: omens.current, value: steps.omens.total }
          - { type: set, field: powers.current, value: 0, when: powers.current > steps.powers.total }
          - { type: set, field: powers.max, value: 'max(0, steps.powers.total)' }
          - { type: set, field: powers.current, value: 'max(0, steps.powers.total)' }
          - type: set
            when: condition.starving == params.fed
            field: condition.starving
            value: '!params.fed'
          - type: set
            when: '!params.fed || condition.hungryDays > 0'
            field: condition.hungryDays
            value: 'params.fed ? 0 : condition.hungryDays + 1'
          - type: adjust
            when: has(steps.infection) || has(steps.hunger)
            field: hp.current
            by: >-
              -(has(steps.infection) ? steps.infection.total : 0)
              - (has(steps.hunger) ? steps.hunger.total : 0)
            tags: [damage.direct]
          - { type: set, field: condition.philtre, value: false, when: condition.philtre }
          - { type: set, field: condition.berserk, value: false, when: condition.berserk }
          - { type: set, field: daily.truths, value: 0, when: daily.truths > 0 }
          - type: set
            forEach: keysOf('once')
            when: fieldOf('daily.{once}', x)
            field: { formula: "'daily.' + x" }
            value: false
          - { type: removeItem, copies: { type: scroll, where: self.summoned } }
