# A switch and the boon or aura that it stands for count once.
settings:
  stacking:
    keys: { grace: highestOnly, unseen: highestOnly, jester: highestOnly }

families:
  ability: [strength, agility, presence, toughness]

tags:
  - ability
  - test
  - initiative
  # Where an action is listed.
  - basic
  - combat
  - feature
  - upkeep

fields:
  'abilities.{ability}': { type: integer, input: true, default: 0, min: -3, max: 6, tags: [ability] }

  omens.max: { type: integer, input: true, default: 0, min: 0 }
  omens.current: { type: integer, input: true, default: 0, min: 0, max: omens.max }
  omens.die: { type: dice, formula: 1d2 }

  # What is added to the DR of each kind of test. Defense takes only its own.
  tests.strengthDr: { type: integer, formula: 'load.encumbered ? 2 : 0' }
  tests.agilityDr:
    type: integer
    formula: '(load.encumbered ? 2 : 0) + [0, 0, 2, 4][armor.baseTier]'
  tests.presenceDr: { type: integer, formula: 'condition.philtre ? -2 : 0' }
  tests.toughnessDr: { type: integer, formula: 0 }
  tests.defenseDr:
    type: integer
    formula: '(load.encumbered ? 2 : 0) + (armor.baseTier >= 2 ? 2 : 0) + (condition.berserk ? 2 : 0)'
  tests.leastDr: { type: integer, formula: '[0, 18, 16][condition.hemorrhage]' }
  'tests.normal.{ability}': { type: integer, formula: 'max(12, tests.leastDr) + tests.{ability}Dr' }
  tests.normal.defense: { type: integer, formula: 'max(12, tests.leastDr) + tests.defenseDr' }

resultBands:
  test:
    - { id: is-dead, when: false }
    - { id: is-broken, when: false }
    - { id: crit, when: 'roll.kept[0] == 20' }
    - { id: fumble, when: 'roll.kept[0] == 1' }
    - { id: success, when: roll.total >= flags.dr, success: true }
    - { id: failure, when: true }

situational:
  - id: omen
    type: boolean
    default: false
    rolls: [test]
    available: omens.current > 0
    effects:
      - { target: { rolls: [test] }, op: add, value: 4 }
  - id: grace
    type: boolean
    default: false
    rolls: [test]
    effects:
      - { target: { rolls: [test] }, op: add, value: 1d6, when: '!tests.graced' }

actions:
  - id: test
    tags: [basic]
    params:
      ability: { type: id, of: field, where: "'ability' in item.tags" }
      dr: { type: integer, default: 12 }
      defense: { type: boolean, default: false }
      combat: { type: boolean, default: false }
    results: { bands: test }
    steps:
      - { id: dead, kind: outcome, when: dead, result: "'is-dead'" }
      - id: setup
        kind: branch
        cases:
          - when: true
            flags:
              sure: tests.horn && !params.combat && !params.defense
              omens: 'omens.current - (situational.omen ? 1 : 0)'
              dr: >-
                max(params.dr, tests.leastDr) - (tests.truth ? 4 : 0)
                + (params.defense ? tests.defenseDr
                : params.ability.id == @abilities.strength ? tests.strengthDr
                : params.ability.id == @abilities.agility ? tests.agilityDr
                : params.ability.id == @abilities.toughness ? tests.toughnessDr
                : tests.presenceDr - (situational.barbarister ? 2 : 0))
      - id: spend
        kind: changes
        changes:
          - { type: removeEffect, applied: { where: item.id == @boons.horn, limit: 1 }, when: flags.sure }
          - { type: removeEffect, applied: { where: item.id == @boons.clarity, limit: 1 }, when: tests.truth }
          - { type: adjust, field: omens.current, by: -1, when: situational.omen && !flags.sure }
      - { id: heralded, kind: outcome, when: flags.sure, result: "'success'" }
      - id: roll
        kind: roll
        bands: test
        tags: [test, { formula: "params.defense ? ['defense'] : []" }]
        parts: [{ dice: 1d20 }, { field: params.ability.id }]
      - id: fate
        kind: choice
        when: flags.omens > 0 && steps.roll.band in ['failure', 'fumble']
        recommend: "'keep'"
        options:
          - { id: keep }
          - { id: reroll }
          - { id: cancel, when: steps.roll.band == 'fumble' }
        changes:
          - { type: adjust, field: omens.current, by: -1, when: picked.id != 'keep' }
      - id: again
        kind: roll
        when: has(steps.fate) && steps.fate.picked == 'reroll'
        bands: test
        tags: [test, { formula: "params.defense ? ['defense'] : []" }]
        parts: [{ dice: 1d20 }, { field: params.ability.id }]
      - id: done
        kind: outcome
        result: >-
          has(steps.again) ? steps.again.band
          : has(steps.fate) && steps.fate.picked == 'cancel' ? 'failure' : steps.roll.band
        data:
          omenLeft: "flags.omens > (has(steps.fate) && steps.fate.picked != 'keep' ? 1 : 0)"

  - id: initiative
    tags: [combat]
    results: { bands: refusal }
    steps:
      - { id: dead, kind: outcome, when: dead, result: "'is-dead'" }
      - id: roll
        kind: roll
        tags: [initiative]
        parts: [{ dice: 1d6 }, { value: abilities.agility }]

  # For the uses that change someone else's roll.
  - id: spend-omen
    tags: [upkeep]
    available: omens.current > 0
    results: { bands: refusal }
    steps:
      - { id: dead, kind: outcome, when: dead, result: "'is-dead'" }
      - id: spend
        kind: changes
        changes:
          - { type: adjust, field: omens.current, by: -1 }
