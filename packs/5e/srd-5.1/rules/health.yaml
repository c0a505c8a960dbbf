families:
  defense: [resistances, immunities, vulnerabilities]

fields:
  hp.base: { type: integer, input: true, default: 1, min: 1 }
  hp.max: { type: integer, formula: hp.base + level.total * abilities.con.mod, min: 1 }
  hp.current:
    type: integer
    input: true
    default: 1
    min: 0
    max: hp.max
    absorbedBy: [hp.temp]
  hp.temp: { type: integer, input: true, default: 0, min: 0 }
  deathSaves.successes: { type: integer, input: true, default: 0, min: 0, max: 3 }
  deathSaves.failures: { type: integer, input: true, default: 0, min: 0, max: 3 }

  # Content grants into these sets instead of halving damage itself, so resistances never stack.
  'damage.{defense}':
    type: set
    of: tag
    input: true
    default: []
    members:
      under: [damage]
      except: [damage.weapon, damage.spell]
      tags:
        [spell, nonmagical, nonmagical-unsilvered, nonmagical-not-adamantine,
         piercing-slashing-not-adamantine, piercing-magic-weapon-by-good]
  # Read-only twins that the play sheet hides while empty. Hiding the inputs would hide them from
  # editing too.
  'defenses.{defense}': { type: set, of: tag, formula: 'damage.{defense}' }

# A damage type matches its own tag. The other members each stand for a combination of tags.
effects:
  - id: immunity
    target: { incoming: { fields: [hp.current], tags: [damage] } }
    op: multiply
    value: 0
    when: >-
      countList(damage.immunities,
      x == 'piercing-magic-weapon-by-good'
      ? 'damage.piercing' in incoming.tags && 'weapon' in incoming.tags
        && 'magical' in incoming.tags && 'wielder.good' in incoming.tags
      : x in ['nonmagical', 'nonmagical-unsilvered', 'nonmagical-not-adamantine',
        'piercing-slashing-not-adamantine']
      ? 'nonmagical' in incoming.tags
        && ('damage.piercing' in incoming.tags || 'damage.slashing' in incoming.tags
        || 'damage.bludgeoning' in incoming.tags && x != 'piercing-slashing-not-adamantine')
        && (x == 'nonmagical'
        || !((x == 'nonmagical-unsilvered' ? 'silvered' : 'adamantine') in incoming.tags))
      : x in incoming.tags) > 0
  - id: resistance
    target: { incoming: { fields: [hp.current], tags: [damage] } }
    op: multiply
    value: 0.5
    when: >-
      !('ignores-resistance' in incoming.tags && 'damage.slashing' in incoming.tags)
      && countList(damage.resistances,
      x == 'piercing-magic-weapon-by-good'
      ? 'damage.piercing' in incoming.tags && 'weapon' in incoming.tags
        && 'magical' in incoming.tags && 'wielder.good' in incoming.tags
      : x in ['nonmagical', 'nonmagical-unsilvered', 'nonmagical-not-adamantine',
        'piercing-slashing-not-adamantine']
      ? 'nonmagical' in incoming.tags
        && ('damage.piercing' in incoming.tags || 'damage.slashing' in incoming.tags
        || 'damage.bludgeoning' in incoming.tags && x != 'piercing-slashing-not-adamantine')
        && (x == 'nonmagical'
        || !((x == 'nonmagical-unsilvered' ? 'silvered' : 'adamantine') in incoming.tags))
      : x in incoming.tags) > 0
  - id: vulnerability
    target: { incoming: { fields: [hp.current], tags: [damage] } }
    op: multiply
    value: 2
    when: >-
      countList(damage.vulnerabilities,
      x == 'piercing-magic-weapon-by-good'
      ? 'damage.piercing' in incoming.tags && 'weapon' in incoming.tags
        && 'magical' in incoming.tags && 'wielder.good' in incoming.tags
      : x in ['nonmagical', 'nonmagical-unsilvered', 'nonmagical-not-adamantine',
        'piercing-slashing-not-adamantine']
      ? 'nonmagical' in incoming.tags
        && ('damage.piercing' in incoming.tags || 'damage.slashing' in incoming.tags
        || 'damage.bludgeoning' in incoming.tags && x != 'piercing-slashing-not-adamantine')
        && (x == 'nonmagical'
        || !((x == 'nonmagical-unsilvered' ? 'silvered' : 'adamantine') in incoming.tags))
      : x in incoming.tags) > 0

followUps:
  # Clamped without moving means that there were no hit points left to lose.
  - id: damage-while-dying
    on: { field: hp.current, tags: [damage], once: true }
    when: change.clamped && change.by == 0 && change.taken < 0
    required: true
    changes:
      - { type: adjust, field: deathSaves.failures, by: "'critical' in change.tags ? 2 : 1" }

resultBands:
  death:
    - { id: natural-twenty, when: 'roll.kept[0] == 20' }
    - { id: natural-one, when: 'roll.kept[0] == 1' }
    - { id: success, when: roll.total >= 10 }
    - { id: failure, when: true }

actions:
  - id: take-damage
    tags: [basic]
    params:
      amount: { type: integer, min: 0 }
      type:
        type: id
        of: tag
        optional: true
        members: { under: [damage], except: [damage.weapon, damage.spell] }
      magical: { type: boolean, default: false }
      material: { type: enum, values: [plain, silvered, adamantine], default: plain }
    steps:
      - id: hurt
        kind: changes
        changes:
          - type: adjust
            field: hp.current
            by: -params.amount
            tags:
              - damage
              - entered
              - formula: 'has(params.type) ? [params.type] : []'
              - formula: "params.magical ? 'magical' : 'nonmagical'"
              - formula: "params.material == 'plain' ? 'plain-material' : params.material"

  - id: fall
    tags: [basic]
    params:
      feet: { type: integer, min: 0 }
      slowFall: { type: boolean, default: true }
    steps:
      - id: damage
        kind: roll
        when: params.feet >= 10 && !combat.featherFall
        parts:
          - { dice: '(min(20, floor(params.feet / 10)))d6', tags: [damage.bludgeoning] }
          - { value: -slowFall.reduction, when: params.slowFall && slowFall.reduction > 0 }
      - id: land
        kind: changes
        when: has(steps.damage) && steps.damage.total > 0
        changes:
          - type: adjust
            field: hp.current
            by: -steps.damage.total
            tags: [damage, damage.bludgeoning]
          - { type: applyEffect, source: '@conditions.prone', when: '!conditions.prone' }

  - id: heal
    tags: [basic]
    params:
      amount: { type: integer, min: 0 }
    steps:
      - id: mend
        kind: changes
        when: params.amount > 0
        changes:
          - { type: adjust, field: hp.current, by: params.amount, tags: [healing] }
          - { type: set, field: deathSaves.successes, value: 0, when: deathSaves.successes > 0 }
          - { type: set, field: deathSaves.failures, value: 0, when: deathSaves.failures > 0 }

  - id: death-save
    tags: [dying]
    available: hp.current == 0 && deathSaves.failures < 3
    results: [revived, stable, success, failure, dead]
    steps:
      - id: save
        kind: roll
        tags: [d20-test, save.death]
        bands: death
        parts:
          - { dice: 1d20, tags: [d20] }
      - { id: saved, kind: changes, tags: [save] }
      - id: fate
        kind: branch
        cases:
          - when: steps.save.band == 'natural-twenty'
            flags: { result: "'revived'" }
            steps:
              - { id: wake, kind: action, use: heal, params: { amount: 1 } }
          - when: steps.save.band == 'success' && deathSaves.successes >= 2
            flags: { result: "'stable'" }
            steps:
              - id: steady
                kind: changes
                changes:
                  - { type: set, field: deathSaves.successes, value: 0 }
                  - { type: set, field: deathSaves.failures, value: 0 }
          - when: steps.save.band == 'success'
            flags: { result: "'success'" }
            steps:
              - id: hold
                kind: changes
                changes:
                  - { type: adjust, field: deathSaves.successes, by: 1 }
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
