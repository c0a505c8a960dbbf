# A file saves only hit points, death saves and exhaustion. Three successes are stable and three
# failures are dead, so unticking a box undoes either.
fields:
  # What 0 hit points mean for this creature.
  life.atZero:
    type: enum
    values: [saves, dies, regenerates, escapes]
    formula: "sheet.monster && level.total == 0 ? 'dies' : 'saves'"
  # Only a drain takes the hit point maximum or a score to 0.
  life.drained: { type: boolean }
  # A success ticked by hand spares a monster.
  life.dead:
    type: boolean
    formula: >-
      conditions.fatigue >= 6 || hp.max == 0 || abilities.str.score == 0 || hp.current == 0
      && (deathSaves.failures >= 3 || life.atZero == 'dies' && deathSaves.successes == 0)
  life.state:
    type: enum
    values: [conscious, dying, stable, down, dead]
    formula: >-
      life.dead ? 'dead' : hp.current > 0 ? 'conscious'
      : life.atZero in ['regenerates', 'escapes'] ? 'down'
      : deathSaves.successes >= 3 ? 'stable' : 'dying'
  life.saving: { type: boolean, formula: "life.state in ['dying', 'stable']" }
  life.senseless:
    { type: boolean, formula: "life.dead || hp.current == 0 && life.atZero != 'escapes'" }
  life.warded: { type: boolean, formula: '@spells.death-ward in spells.lasting' }
  # Whether a feature could still turn a drop to 0 hit points into 1.
  life.reprieve: { type: boolean }
  # The result that refuses an action while the character is incapacitated.
  life.unable:
    type: string
    formula: >-
      life.dead ? 'dead'
      : @conditions.unconscious in conditions.active ? 'unconscious' : 'incapacitated'

effects:
  - id: fallen
    target: conditions.active
    op: grant
    value: { item: conditions.incapacitated }
    when: life.state != 'conscious'
  - id: fallen-unconscious
    target: conditions.active
    op: grant
    value: { item: conditions.unconscious }
    when: life.senseless
  - id: fallen-prone
    target: conditions.active
    op: grant
    value: { item: conditions.prone }
    when: life.senseless
  - id: fallen-still
    target: { fields: { where: "'speed' in item.tags" } }
    op: atMost
    value: 0
    when: life.senseless
  - id: beyond-healing
    target: { incoming: { fields: [hp.current] } }
    op: multiply
    value: 0
    when: life.dead && incoming.amount > 0
  - { id: beyond-shielding, target: hp.temp, op: atMost, value: 0, when: life.dead }
  - id: spared
    target: { incoming: { fields: [hp.current], tags: [never-fells] } }
    op: atLeast
    value: min(0, 1 - hp.current - hp.temp)
  # A follow-up can't see what temporary hit points absorbed. So a hit that is short of killing only
  # thanks to them is cut to a size that can't be taken for massive damage.
  - id: cushioned
    target: { incoming: { fields: [hp.current] } }
    op: atLeast
    value: 1 - hp.total - hp.ownMax
    when: >-
      hp.temp > 0 && hp.temp < hp.ownMax - 1 && incoming.amount <= -hp.total - hp.ownMax
      && -incoming.amount * (countList(damage.resistances, x in incoming.tags) > 0 ? 0.5 : 1.0)
      * (countList(damage.vulnerabilities, x in incoming.tags) > 0 ? 2 : 1)
      < hp.total + hp.temp + hp.ownMax

# These have no tag filter, because a card's damage has no tags. `take-damage` proposes the same
# things itself, and tags its change `settled`.
followUps:
  # Clamped without moving means that there were no hit points left to lose.
  - id: damage-while-dying
    on: { field: hp.current, once: true }
    when: >-
      life.saving && change.clamped && change.by == 0 && change.taken < 0 && -change.taken < hp.max
      && countList(change.tags, x in ['settled', 'not-damage', 'disintegrates']) == 0
    required: true
    changes:
      - { type: set, field: deathSaves.successes, value: 0, when: life.state == 'stable' }
      - type: adjust
        when: life.saving
        field: deathSaves.failures
        by: "'critical' in change.tags ? 2 : 1"
  - id: killed-outright
    on: { field: hp.current, once: true }
    when: >-
      hp.current == 0 && !life.dead && change.taken < 0 && !(life.warded && change.by < 0)
      && countList(change.tags, x in ['settled', 'not-damage']) == 0
      && ('disintegrates' in change.tags || life.saving && change.by - change.taken >= hp.max)
    required: true
    changes:
      - { type: set, field: hp.current, value: 0 - shape.keptHp, when: hp.current > 0 }
      - { type: set, field: deathSaves.failures, value: 3, when: '!life.dead' }
  - id: death-ward
    becomes: hp.current == 0
    when: life.warded
    required: true
    changes:
      - { type: set, field: hp.current, value: 1 - shape.keptHp }
      - { type: set, field: deathSaves.failures, value: 0, when: deathSaves.failures > 0 }
      - { type: removeEffect, applied: { where: item.id == @spells.death-ward, limit: 1 } }
  # One for each hit, since only the target knows what its defences left of the damage.
  - id: drained
    on: { field: hp.current, tags: [drain] }
    when: change.taken < 0
    required: true
    changes:
      - type: applyEffect
        source: '@conditions.drained'
        state:
          amount: round(-change.taken)
          until: "'drain.hour' in change.tags ? 'hour' : 'drain.lasting' in change.tags ? 'lasting' : 'long-rest'"
  - id: recovered
    while: hp.current > 0 && deathSaves.successes + deathSaves.failures > 0
    required: true
    changes:
      - { type: set, field: deathSaves.successes, value: 0 }
      - { type: set, field: deathSaves.failures, value: 0 }

resultBands:
  death:
    - { id: natural-twenty, when: 'roll.kept[0] == 20' }
    - { id: natural-one, when: 'roll.kept[0] == 1' }
    - { id: success, when: roll.total >= 10, success: true }
    - { id: failure, when: true }
  # No roll uses these. They let every action that can be refused share one wording of the reasons.
  refusal:
    - { id: dead, when: false }
    - { id: unconscious, when: false }
    - { id: incapacitated, when: false }
    - { id: dying, when: false }
    - { id: no-hit-points, when: false }
    - { id: not-dying, when: false }
    - { id: shaped, when: false }

actions:
  - id: death-save
    tags: [dying]
    available: life.state == 'dying'
    results: [revived, stable, success, failure, dead]
    steps:
      - { id: collapse, kind: action, use: collapse }
      - id: save
        kind: roll
        sheet: proposed
        tags: [d20-test, save.death]
        bands: death
        parts:
          - { dice: 1d20, tags: [d20] }
      - { id: saved, kind: changes, sheet: proposed, tags: [save] }
      - id: fate
        kind: branch
        cases:
          - when: steps.save.band == 'natural-twenty' && !healing.blocked
            flags: { result: "'revived'" }
            steps:
              - id: wake
                kind: changes
                changes:
                  - { type: adjust, field: hp.current, by: 1, tags: [healing] }
                  - { type: set, field: deathSaves.successes, value: 0, when: deathSaves.successes > 0 }
                  - { type: set, field: deathSaves.failures, value: 0, when: deathSaves.failures > 0 }
          - when: steps.save.band in ['success', 'natural-twenty']
            flags: { result: "deathSaves.successes >= 2 ? 'stable' : 'success'" }
            steps:
              - id: hold
                kind: changes
                changes:
                  - { type: adjust, field: deathSaves.successes, by: 1 }
                  - type: set
                    when: flags.result == 'stable' && deathSaves.failures > 0
                    field: deathSaves.failures
                    value: 0
        else:
          flags:
            result: >-
              deathSaves.failures + (steps.save.band == 'natural-one' ? 2 : 1) >= 3
              ? 'dead' : 'failure'
          steps:
            - id: slip
              kind: changes
              changes:
                - type: adjust
                  field: deathSaves.failures
                  by: "steps.save.band == 'natural-one' ? 2 : 1"
      - { id: done, kind: outcome, result: flags.result }

  # For help from someone who isn't in this library.
  - id: become-stable
    tags: [dying]
    available: life.state == 'dying'
    steps:
      - id: steady
        kind: changes
        changes:
          - { type: set, field: deathSaves.successes, value: 3 }
          - { type: set, field: deathSaves.failures, value: 0 }

  - id: come-round
    tags: [dying]
    available: life.state == 'stable'
    steps:
      - { id: hours, kind: roll, parts: [{ dice: 1d4 }] }
      - { id: wake, kind: action, use: heal, params: { amount: 1 } }

  - id: succumb
    tags: [dying]
    available: life.state == 'down'
    steps:
      - id: die
        kind: changes
        changes:
          - { type: set, field: deathSaves.failures, value: 3 }

  - id: be-revived
    tags: [dying]
    available: life.dead
    steps:
      - id: spell
        kind: choice
        options:
          content: { type: spell, where: "has(item.revives) && item.revives != 'stable'" }
        prefer: -item.level
      - { id: revert, kind: action, use: end-shape, when: shape.held }
      - id: rise
        kind: changes
        changes:
          - { type: adjust, field: conditions.exhaustion, by: -1, when: conditions.exhaustion > 0 }
          - type: removeEffect
            applied: { where: 'item.id in [@conditions.drained, @conditions.weakened]' }
          - { type: applyEffect, source: '@conditions.ordeal', when: steps.spell.item.ordeal }
          - { type: set, field: hp.current, value: 1 }
          - { type: set, field: hp.temp, value: 0 }
          - { type: set, field: deathSaves.successes, value: 0 }
          - { type: set, field: deathSaves.failures, value: 0 }
      - id: fill
        kind: changes
        sheet: proposed
        when: steps.spell.item.revives == 'all'
        changes:
          - { type: set, field: hp.current, value: hp.max }
      - { id: collapse, kind: action, use: collapse }

  - id: first-aid
    tags: [basic]
    participants:
      target: { max: 1, fields: target }
    results: { bands: dc }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - { id: check, kind: action, use: skill-check, params: { skill: "'medicine'", dc: 10 } }
      - id: steady
        kind: action
        when: steps.check.result == 'success'
        use: stabilize-target
        participants: { target: participants.target }
      - { id: done, kind: outcome, result: steps.check.result, data: { total: steps.check.data.total } }

  - id: stabilize-target
    available: false
    participants:
      target: { fields: target }
    steps:
      - id: steady
        kind: changes
        each: target
        when: participant.life.state == 'dying'
        to: target
        changes:
          - { type: set, field: deathSaves.successes, value: 3 }
          - { type: set, field: deathSaves.failures, value: 0 }

  - id: revive-target
    available: false
    params:
      fully: { type: boolean }
      ordeal: { type: boolean }
    participants:
      target: { fields: target }
    steps:
      - id: rise
        kind: changes
        each: target
        when: participant.life.state == 'dead'
        to: target
        changes:
          - type: setState
            when: participant.shape.keptHp > 0
            copies: { type: shape }
            key: over
            value: true
          - type: adjust
            when: participant.conditions.exhaustion > 0
            field: conditions.exhaustion
            by: -1
          - { type: removeEffect, applied: { where: 'item.id in [@conditions.drained, @conditions.weakened]' } }
          - { type: applyEffect, source: '@conditions.ordeal', when: params.ordeal }
          - type: set
            field: hp.current
            value: >-
              (params.fully && has(participant.hp.max) ? max(1, participant.hp.max) : 1)
              - participant.shape.keptHp
          - { type: set, field: hp.temp, value: 0 }
      - id: rouse
        kind: action
        use: rouse-target
        participants: { target: "filterList(participants.target, x.life.state == 'dead')" }

  # Ends what being down should have ended, since its offers lapse once the target is up.
  - id: rouse-target
    available: false
    participants:
      target: { fields: target }
    steps:
      - id: wake
        kind: changes
        each: target
        to: target
        changes:
          - { type: set, field: deathSaves.successes, value: 0 }
          - { type: set, field: deathSaves.failures, value: 0 }
          - { type: set, field: rage.active, value: false, when: participant.rage.active }
          - type: set
            when: participant.concentration.active
            field: concentration.active
            value: false
          - type: removeEffect
            when: participant.concentration.active
            applied: { where: "self.id >= 'concentration' && self.id <= 'concentration-z'" }

  - id: collapse
    available: false
    steps:
      - { id: drop, kind: action, use: end-concentration }
      - id: calm
        kind: changes
        changes:
          - { type: set, field: rage.active, value: false, when: rage.active }
