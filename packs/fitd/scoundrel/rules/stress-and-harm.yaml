fields:
  stress.current:
    type: integer
    input: true
    default: 0
    min: 0
    max: stress.max
    overflow:
      - { at: max, inclusive: true, into: trauma.current, reset: 0 }
  stress.max:
    type: integer
    formula: '9 + (has(links.crew) ? links.crew.members.stress.bonus : 0)'

  trauma.current: { type: integer, input: true, default: 0, min: 0, max: trauma.max }
  trauma.max:
    type: integer
    formula: '4 + (has(links.crew) ? links.crew.members.trauma.bonus : 0)'
  trauma.retires: { type: boolean, formula: trauma.current >= trauma.max }

  healing.current: { type: integer, input: true, default: 0, min: 0, max: healing.max }
  healing.max: { type: integer, formula: 4, min: 1 }

  'harm.level{severity}':
    type: integer
    formula: "countCopies(copy.type == 'harm' && copy.state.level == {severity})"
  # A file has no level above 3, so fatal harm is saved as level 3 twice over.
  harm.fatal:
    type: boolean
    formula: "countCopies(copy.type == 'harm' && copy.state.level == 3 && copy.quantity > 1) > 0"
  retiredOrDead: { type: boolean, formula: trauma.retires || harm.fatal }
  harm.overfullRow:
    type: integer
    formula: 'harm.level1 > 2 ? 1 : harm.level2 > 2 ? 2 : harm.level3 > 1 ? 3 : 0'
  harm.toughAsNails: { type: boolean }
  harm.lessEffect: { type: boolean, formula: '(harm.toughAsNails ? harm.level2 : harm.level1) > 0' }
  harm.lessDice: { type: boolean, formula: '(harm.toughAsNails ? harm.level3 : harm.level2) > 0' }
  harm.needHelp: { type: boolean, formula: harm.level3 > 0 && !harm.toughAsNails }

  armor.standard: { type: boolean, input: true, default: false }
  armor.heavy: { type: boolean, input: true, default: false }
  armor.special: { type: boolean, input: true, default: false }
  # A table's own armor gear sets these two.
  armor.hasArmor: { type: boolean }
  armor.hasHeavy: { type: boolean }
  # Counted, since two abilities that both set a flag would be offered as competing options.
  armor.specialSources: { type: integer }
  armor.hasSpecial: { type: boolean, formula: armor.specialSources > 0 }

families:
  severity: [1, 2, 3]

contentTypes:
  traumaCondition: { grantOnly: true }
  harm:
    state:
      label: { type: string, default: '' }
      level: { type: integer, default: 1, min: 1, max: 3 }

choices:
  - id: trauma
    from: { type: traumaCondition }
    pick: trauma.current
    when: trauma.current > 0

constraints:
  - { id: retire, check: '!trauma.retires' }

# For stress and harm that were put on the sheet directly.
followUps:
  - id: full-stress
    while: stress.current >= stress.max && !retiredOrDead
    required: true
    changes:
      - { type: set, field: stress.current, value: 0 }
      - { type: adjust, field: trauma.current, by: 1 }
  - { id: full-row, while: harm.overfullRow > 0 && !harm.fatal, required: true, action: move-harm }

effects:
  - id: gone
    target: { incoming: { fields: [stress.current, healing.current] } }
    op: multiply
    value: 0
    when: retiredOrDead
  - id: harm-less-effect
    target: { rolls: [hampered], tally: effect }
    op: add
    value: -1
    when: harm.lessEffect
  - id: harm-less-dice
    target: { rolls: [hampered] }
    op: rollModifier
    value: { kind: poolDice, count: -1 }
    when: harm.lessDice

actions:
  - id: take-harm
    tags: [score]
    params:
      level: { type: integer, min: 1, max: 4 }
      label: { type: string, default: '' }
    results: [harmed, fatal, blocked, is-gone]
    steps:
      - { id: gone, kind: outcome, when: retiredOrDead, result: "'is-gone'" }
      # Whether armor helps against this harm is the GM's call, so it is never spent unasked.
      - id: armor
        kind: choice
        when: armor.hasArmor && !armor.standard || armor.hasHeavy && !armor.heavy
        recommend: "'none'"
        options:
          - { id: none }
          - id: armor
            when: armor.hasArmor && !armor.standard
            changes:
              - { type: set, field: armor.standard, value: true }
          - id: heavy
            when: armor.hasHeavy && !armor.heavy
            changes:
              - { type: set, field: armor.heavy, value: true }
          - id: both
            when: >-
              armor.hasArmor && !armor.standard && armor.hasHeavy && !armor.heavy
              && params.level > 1
            changes:
              - { type: set, field: armor.standard, value: true }
              - { type: set, field: armor.heavy, value: true }
      - id: worn
        kind: branch
        cases:
          - when: "!has(steps.armor) || steps.armor.picked == 'none'"
            flags: { level: params.level }
          - { when: steps.armor.picked == 'both', flags: { level: params.level - 2 } }
        else: { flags: { level: params.level - 1 } }
      - id: battleborn
        kind: choice
        when: flags.level > 0 && !armor.special && @special-abilities.battleborn in abilities.special
        recommend: "'none'"
        options:
          - { id: none }
          - id: special
            flags: { level: flags.level - 1 }
            changes:
              - { type: set, field: armor.special, value: true }
      - { id: blocked, kind: outcome, when: flags.level == 0, result: "'blocked'" }
      # The rows hold two, two and one. Harm that finds its row full moves up.
      - id: row
        kind: branch
        cases:
          - { when: flags.level == 1 && harm.level1 < 2, flags: { level: 1 } }
          - { when: flags.level <= 2 && harm.level2 < 2, flags: { level: 2 } }
          - { when: flags.level <= 3 && harm.level3 < 1, flags: { level: 3 } }
        else: { flags: { level: 4 } }
      - id: worst
        kind: action
        when: flags.level == 4
        use: worst-harm
        params: { label: params.label, lethal: params.level == 4 }
      - { id: fatal, kind: outcome, when: flags.level == 4, result: "'fatal'" }
      - id: record
        kind: changes
        changes:
          - type: addItem
            entry: { item: '@harm.harm', state: { label: params.label, level: flags.level } }
          - { type: set, field: healing.current, value: 0, when: healing.current > 0 }
      - { id: done, kind: outcome, result: "'harmed'", data: { level: flags.level } }

  # Harm above the top row. Never offered by itself.
  - id: worst-harm
    available: false
    params:
      label: { type: string }
      lethal: { type: boolean, default: false }
    steps:
      - id: fate
        kind: choice
        recommend: "params.lethal ? 'dies' : 'maimed'"
        options:
          - id: dies
            changes:
              - type: addItem
                entry: { item: '@harm.harm', quantity: 2, state: { label: params.label, level: 3 } }
          - id: maimed

  - id: move-harm
    tags: [basic]
    available: harm.overfullRow > 0 && !harm.fatal
    steps:
      - id: which
        kind: choice
        options: { copies: { type: harm, where: self.level == harm.overfullRow } }
        recommend: options[size(options) - 1]
        changes:
          - { type: adjustState, when: harm.overfullRow < 3, entry: picked, key: level, by: 1 }
          - { type: removeItem, when: harm.overfullRow == 3, entry: picked }
      - id: worst
        kind: action
        when: harm.overfullRow == 3
        use: worst-harm
        params: { label: steps.which.self.label }

  - id: revive
    tags: [score]
    available: harm.fatal
    steps:
      - id: undo
        kind: changes
        changes:
          - { type: removeItem, copies: { type: harm, where: self.quantity > 1 && self.level == 3 } }

  - id: use-special-armor
    tags: [ability]
    available: '!armor.special'
    results: { bands: refusal }
    steps:
      - { id: gone, kind: outcome, when: retiredOrDead, result: "'is-gone'" }
      - id: mark
        kind: changes
        changes:
          - { type: set, field: armor.special, value: true }
