families:
  slot: [hound, hawk, poltroon, barbarister, hamfund]

links:
  hound: { pack: mork-borg-core, fields: { hp.current: { type: integer, default: 1 } } }
  hawk: { pack: mork-borg-core, fields: { hp.current: { type: integer, default: 1 } } }
  poltroon: { pack: mork-borg-core, fields: { hp.current: { type: integer, default: 1 } } }
  barbarister: { pack: mork-borg-core, fields: { hp.current: { type: integer, default: 1 } } }
  hamfund: { pack: mork-borg-core, fields: { hp.current: { type: integer, default: 1 } } }

fields:
  sheet.companion: { type: boolean, formula: "countCopies(copy.type == 'companion') > 0" }
  'companions.{slot}': { type: boolean }

contentTypes:
  companion:
    fields:
      hp: { type: integer, min: 1 }
      attackDr: { type: integer, min: 1 }
      defenseDr: { type: integer, min: 1 }
      damage: { type: dice }
    effects:
      - target: tests.defenseDr
        op: add
        value: item.defenseDr - 12
        when: has(item.defenseDr) && item.defenseDr != 12
    actions:
      - use: companion-attack

followUps:
  - id: hound-sheet
    while: '!character.creating && companions.hound'
    create:
      link: hound
      start: companion
      params: { companion: '@companions.ancient-gore-hound' }
  - id: hawk-sheet
    while: '!character.creating && companions.hawk'
    create:
      link: hawk
      start: companion
      params: { companion: '@companions.hawk' }
  - id: poltroon-sheet
    while: '!character.creating && companions.poltroon'
    create:
      link: poltroon
      start: companion
      params: { companion: '@companions.poltroon' }
  - id: barbarister-sheet
    while: '!character.creating && companions.barbarister'
    create:
      link: barbarister
      start: companion
      params: { companion: '@companions.barbarister' }
  - id: hamfund-sheet
    while: '!character.creating && companions.hamfund'
    create:
      link: hamfund
      start: companion
      params: { companion: '@companions.hamfund' }

situational:
  - id: poltroon
    type: boolean
    default: false
    rolls: [attack, defense]
    available: companions.poltroon && (!has(links.poltroon) || links.poltroon.hp.current > 0)
    effects:
      - { target: { rolls: [attack, defense] }, op: add, value: 2, stackKey: jester }
  - id: poltroonAlly
    type: boolean
    default: false
    rolls: [attack, defense]
    available: '!companions.poltroon'
    effects:
      - { target: { rolls: [attack, defense] }, op: add, value: 2, stackKey: jester }
  - id: barbarister
    type: boolean
    default: false
    rolls: [test]
    available: >-
      companions.barbarister && (!has(links.barbarister) || links.barbarister.hp.current > 0)

actions:
  - id: companion-attack
    tags: [combat]
    available: has(item.attackDr) && has(item.damage)
    participants:
      target: { max: 1 }
    results: { bands: test }
    steps:
      - { id: dead, kind: outcome, when: dead, result: "'is-dead'" }
      - { id: broken, kind: outcome, when: condition.broken, result: "'is-broken'" }
      - id: test
        kind: action
        use: test
        tags: [attack]
        params: { ability: '@abilities.strength', dr: item.attackDr, combat: true }
      - id: hit
        kind: action
        when: steps.test.result in ['crit', 'success']
        use: deal-damage
        params:
          damage: item.damage
          crit: steps.test.result == 'crit'
          omenLeft: steps.test.data.omenLeft
        participants: { target: participants.target }
      - { id: done, kind: outcome, result: steps.test.result }

  - id: create-companion
    tags: [basic]
    available: character.creating
    params:
      companion: { type: id, of: companion, optional: true }
      hp: { type: integer, min: 1, optional: true }
    steps:
      - id: kind
        kind: choice
        when: '!has(params.companion)'
        options: { content: { type: companion } }
        recommend: options[0]
      - id: become
        kind: changes
        changes:
          - type: addItem
            entry:
              id: companion
              item: 'has(params.companion) ? params.companion : steps.kind.picked'
      - id: health
        kind: branch
        sheet: proposed
        cases:
          - { when: has(params.hp), flags: { hp: params.hp } }
        else:
          flags:
            hp: max(1, maxCopies(copy.fields.hp, copy.type == 'companion' && has(copy.fields.hp)))
      - id: finish
        kind: changes
        changes:
          - { type: set, field: hp.max, value: flags.hp }
          - { type: set, field: hp.current, value: flags.hp }
          - { type: finishCreation }
