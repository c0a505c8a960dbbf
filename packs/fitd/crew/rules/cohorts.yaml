families:
  gang: [adepts, rooks, rovers, skulks, thugs]

tags: [cohort, edge, flaw, cohort-roll]

fields:
  # A second type costs two more boxes.
  cohorts.boxes:
    type: integer
    formula: >-
      sumCopies(copy.fields.cost
      + (copy.state.extraGangType != 'none'
      || has(copy.state.extraType) && copy.state.extraType != '' ? 2 : 0), copy.type == 'cohort')
  cohorts.elite:
    type: set
    of: string
    formula: "filterList(keysOf('gang'), fieldOf('upgrades.elite.{gang}', x) > 0)"
  cohorts.trained: { type: set, of: string }

contentTypes:
  cohortTrait: { grantOnly: true }
  cohort:
    nameFrom: label
    fields:
      kind: { type: enum, values: [gang, expert], required: true }
      cost: { type: integer, default: 2, min: 0 }
    state:
      label: { type: string, default: '' }
      traits: { type: integer, default: 1, min: 1, max: 2 }
      harm: { type: integer, default: 0, min: 0, max: 4 }
      gangType: { type: enum, values: [none, adepts, rooks, rovers, skulks, thugs], default: none }
      extraGangType: { type: enum, values: [none, adepts, rooks, rovers, skulks, thugs], default: none }
    computed:
      quality: { type: integer, formula: "item.kind == 'gang' ? tier : tier + 1" }
      scale:
        type: integer
        formula: >-
          item.kind == 'expert' ? 0
          : self.gangType in cohorts.trained
          || self.extraGangType in cohorts.trained ? tier + 1 : tier
    actions:
      - use: cohort-roll
      - use: cohort-recover
      - use: replace-cohort

effects:
  - id: elite
    target: { rolls: [cohort-roll] }
    op: rollModifier
    value: { kind: poolDice, count: 1 }
    when: has(flags.gang) && flags.gang in cohorts.elite
  - id: impaired
    target: { rolls: [cohort-roll] }
    op: rollModifier
    value: { kind: poolDice, count: -1 }
    when: action.self.harm >= 2

actions:
  - id: cohort-roll
    tags: [cohort-work]
    available: self.harm < 4
    params:
      type: { type: enum, values: [main, extra, none], default: main }
      modifier: { type: integer, default: 0 }
      leader: { type: boolean, default: false }
    participants:
      commander:
        max: 1
        pack: fitd-scoundrel
        fields:
          abilities.special: { type: set, of: string, default: [] }
    results: [critical, success, partial, failure, broken]
    steps:
      - id: setup
        kind: branch
        cases:
          - when: true
            flags:
              led: >-
                params.leader || countList(participants.commander,
                'fitd-scoundrel:special-abilities.leader' in x.abilities.special) > 0
              gang: >-
                params.type == 'main' ? self.gangType
                : params.type == 'extra' ? self.extraGangType : 'none'
              suited: >-
                params.type == 'main' || params.type == 'extra'
                && (self.extraGangType != 'none'
                || has(self.extraType) && self.extraType != '')
      - { id: unfit, kind: outcome, when: self.harm >= 3 && !flags.led, result: "'broken'" }
      - id: pool
        kind: roll
        bands: fortune
        tags: [cohort-roll]
        parts:
          - dice: '(max(0, (flags.suited ? self.quality : 0) + params.modifier))d6kh1'
            ifEmpty: 2d6kl1
      - id: done
        kind: outcome
        result: steps.pool.band
        data:
          level: steps.pool.bandValue
          effect: >-
            ['reduced', 'standard', 'increased'][1 + (flags.led ? 1 : 0) - (self.harm > 0 ? 1 : 0)]

  - id: cohort-recover
    tags: [cohort-work]
    available: self.harm > 0 && self.harm < 4
    params:
      help: { type: boolean, default: false }
    steps:
      - id: mend
        kind: changes
        changes:
          - type: setState
            entry: self
            key: harm
            value: 'max(0, self.harm - (params.help ? 2 : 1))'

  - id: replace-cohort
    tags: [cohort-work]
    available: self.harm == 4
    steps:
      - id: hire
        kind: changes
        changes:
          - { type: set, field: coin.current, value: coin.current - tier - 2 }
          - { type: setState, entry: self, key: harm, value: 0 }

  # Asks a new cohort's type, or a second one. Never offered by itself.
  - id: cohort-type
    available: false
    params:
      kind: { type: enum, values: [gang, expert] }
      taken: { type: string, default: '' }
      random: { type: boolean, default: false }
    results: [chosen]
    steps:
      - id: gang
        kind: choice
        when: params.kind == 'gang'
        random: params.random
        recommend: options[size(options) - 1]
        options:
          - { id: adepts, when: params.taken != 'adepts', flags: { type: "'adepts'" } }
          - { id: rooks, when: params.taken != 'rooks', flags: { type: "'rooks'" } }
          - { id: rovers, when: params.taken != 'rovers', flags: { type: "'rovers'" } }
          - { id: skulks, when: params.taken != 'skulks', flags: { type: "'skulks'" } }
          - { id: thugs, when: params.taken != 'thugs', flags: { type: "'thugs'" } }
      - id: expert
        kind: choice
        when: params.kind == 'expert'
        random: params.random
        recommend: options[0]
        options:
          - { id: doctor, when: params.taken != 'Doctor', flags: { type: "'Doctor'" } }
          - { id: spy, when: params.taken != 'Spy', flags: { type: "'Spy'" } }
          - { id: occultist, when: params.taken != 'Occultist', flags: { type: "'Occultist'" } }
          - { id: assassin, when: params.taken != 'Assassin', flags: { type: "'Assassin'" } }
          - { id: forger, when: params.taken != 'Forger', flags: { type: "'Forger'" } }
          - { id: other, when: '!params.random', flags: { type: "'Specialist'" } }
      - { id: done, kind: outcome, result: "'chosen'", data: { type: flags.type } }
