families:
  defense: [resistances, immunities, vulnerabilities]

fields:
  hp.base: { type: integer, input: true, default: 1, min: 1 }
  hp.max:
    type: integer
    formula: 'shape.active ? shape.hp : hp.base + level.total * abilities.con.mod'
    min: 'life.drained ? 0 : 1'
  hp.current:
    type: integer
    input: true
    default: 1
    min: 0 - shape.keptHp
    max: 'hp.max - (shape.ended ? shape.keptHp : 0)'
    absorbedBy: [hp.temp]
  hp.temp: { type: integer, input: true, default: 0, min: 0 }
  deathSaves.successes: { type: integer, input: true, default: 0, min: 0, max: 3 }
  deathSaves.failures: { type: integer, input: true, default: 0, min: 0, max: 3 }
  healing.blocked: { type: boolean }
  healing.maximized: { type: boolean }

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
      critical: { type: boolean, default: false }
    steps:
      - id: kind
        kind: branch
        cases:
          - when: true
            flags:
              tags: >-
                ['damage', 'entered'] + (has(params.type) ? [params.type] : [])
                + [params.magical ? 'magical' : 'nonmagical',
                params.material == 'plain' ? 'plain-material' : params.material]
                + (params.critical ? ['critical'] : [])
              # The most that could be left over at 0 hit points, with a vulnerability.
              worst: 2 * params.amount - hp.temp - hp.total
      # Snaring a missile rolls dice as the damage lands, so that case is left to the follow-ups.
      - id: weigh
        kind: action
        when: >-
          !life.dead && items.snareMissile == 0 && (flags.worst >= hp.ownMax || flags.worst >= 0
          && (life.warded || concentration.active || rage.active || hp.current == 0
          || deathSaves.successes + deathSaves.failures > 0))
        use: weigh-damage
        hold: true
        params: { amount: params.amount, tags: flags.tags }
      - id: hurt
        kind: changes
        changes:
          - type: adjust
            field: hp.current
            by: -params.amount
            tags: [{ formula: "flags.tags + (has(steps.weigh) ? ['settled'] : [])" }]
      - { id: revert, kind: action, use: end-shape, sheet: proposed, when: shape.held && !shape.active }
      - id: toll
        kind: branch
        when: 'has(steps.weigh) && steps.weigh.data.past >= (hp.current == 0 ? 1 : 0)'
        cases:
          - when: hp.current > 0 && life.warded
            steps:
              - id: ward
                kind: changes
                changes:
                  - { type: set, field: hp.current, value: 1 }
                  - { type: removeEffect, applied: { where: item.id == @spells.death-ward, limit: 1 } }
          - when: (life.atZero == 'saves' || life.saving) && steps.weigh.data.past >= hp.ownMax
            steps:
              - id: die
                kind: changes
                changes:
                  - { type: set, field: deathSaves.failures, value: 3 }
              - { id: end, kind: action, use: collapse }
          - when: life.saving
            steps:
              - id: slip
                kind: changes
                changes:
                  - { type: set, field: deathSaves.successes, value: 0, when: life.state == 'stable' }
                  - { type: adjust, field: deathSaves.failures, by: 'params.critical ? 2 : 1' }
          - when: hp.current > 0
            steps:
              - id: afresh
                kind: changes
                changes:
                  - { type: set, field: deathSaves.successes, value: 0, when: deathSaves.successes > 0 }
                  - { type: set, field: deathSaves.failures, value: 0, when: deathSaves.failures > 0 }
              - { id: drop, kind: action, use: collapse, when: '!life.reprieve' }

  # Finds how far past 0 hit points some damage goes after every defence, by letting borrowed
  # temporary hit points take it. Its caller holds these changes and never releases them.
  - id: weigh-damage
    available: false
    params:
      amount: { type: integer }
      tags: { type: set, of: tag }
    results: [weighed]
    steps:
      - id: lend
        kind: changes
        changes:
          - { type: set, field: hp.temp, value: 2 * params.amount }
      - { id: lent, kind: branch, sheet: proposed, cases: [{ when: true, flags: { lent: hp.temp } }] }
      - id: hurt
        kind: changes
        changes:
          - { type: adjust, field: hp.current, by: -params.amount, tags: [{ formula: params.tags }] }
      - id: left
        kind: branch
        sheet: proposed
        cases:
          - { when: true, flags: { taken: flags.lent - hp.temp } }
      - id: done
        kind: outcome
        result: "'weighed'"
        data: { past: flags.taken - hp.temp - hp.total }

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
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: life.dead, result: "'dead'" }
      - id: mend
        kind: changes
        when: params.amount > 0
        changes:
          - { type: adjust, field: hp.current, by: params.amount, tags: [healing] }
      - id: wake
        kind: changes
        when: params.amount > 0 && !healing.blocked
        changes:
          - { type: set, field: deathSaves.successes, value: 0, when: deathSaves.successes > 0 }
          - { type: set, field: deathSaves.failures, value: 0, when: deathSaves.failures > 0 }
      - { id: collapse, kind: action, use: collapse, when: params.amount > 0 && hp.current == 0 }
