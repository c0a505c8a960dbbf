resultBands:
  dc:
    - { id: rolled, when: '!has(params.dc) && !has(flags.doomed)' }
    - { id: success, when: '!has(flags.doomed) && roll.total >= params.dc' }
    - { id: failure, when: true }

effects:
  - id: imposed-disadvantage
    target: { rolls: [save] }
    op: rollModifier
    value: { kind: disadvantage }
    when: has(params.disadvantage) && params.disadvantage

actions:
  - id: ability-check
    tags: [basic]
    params:
      ability: { type: enum, values: [str, dex, con, int, wis, cha] }
      dc: { type: integer, optional: true }
    results: { bands: dc }
    steps:
      - id: check
        kind: roll
        tags: [d20-test, { formula: "'check.' + params.ability" }]
        bands: dc
        parts:
          - { dice: 1d20, tags: [d20] }
          - field: "'abilities.' + params.ability + '.mod'"
          - field: "'untrained.' + params.ability"
            when: fieldOf('untrained.{ability}', params.ability) != 0
      - { id: checked, kind: changes, tags: [check] }
      - { id: grace, kind: branch, cases: [{ when: true, flags: { rescued: false } }] }
      - id: rescue
        kind: choice
        tags: [failed-check]
        when: checks.failToTwenty && steps.check.band == 'failure'
        options: [{ id: accept }]
        recommend: "'accept'"
      - id: rescued
        kind: outcome
        when: flags.rescued
        result: "steps.check.total - steps.check.kept[0] + 20 >= params.dc ? 'success' : 'failure'"
        data: { total: 'steps.check.total - steps.check.kept[0] + 20' }
      - { id: done, kind: outcome, result: steps.check.band, data: { total: steps.check.total } }

  - id: skill-check
    tags: [basic]
    params:
      skill:
        type: enum
        values:
          [acrobatics, animal-handling, arcana, athletics, deception, history, insight,
           intimidation, investigation, medicine, nature, perception, performance, persuasion,
           religion, sleight-of-hand, stealth, survival]
      dc: { type: integer, optional: true }
    results: { bands: dc }
    steps:
      - id: lookup
        kind: branch
        cases:
          - when: params.skill == 'animal-handling'
            flags: { key: "'animalHandling'", ability: "'wis'" }
          - when: params.skill == 'sleight-of-hand'
            flags: { key: "'sleightOfHand'", ability: "'dex'" }
          - when: params.skill in keysOf('strSkill')
            flags: { key: params.skill, ability: "'str'" }
          - when: params.skill in keysOf('dexSkill')
            flags: { key: params.skill, ability: "'dex'" }
          - when: params.skill in keysOf('intSkill')
            flags: { key: params.skill, ability: "'int'" }
          - when: params.skill in keysOf('wisSkill')
            flags: { key: params.skill, ability: "'wis'" }
          - when: params.skill in keysOf('chaSkill')
            flags: { key: params.skill, ability: "'cha'" }
      - id: check
        kind: roll
        tags:
          - d20-test
          - formula: "['check.' + flags.ability, 'skill.' + params.skill]"
          - formula: "'skill.' + params.skill in proficiencies.skills ? ['proficient'] : []"
          - formula: "'skill.' + params.skill in proficiencies.expertise ? ['expert'] : []"
        bands: dc
        parts:
          - { dice: 1d20, tags: [d20] }
          - field: "'skills.' + flags.key"
      - { id: checked, kind: changes, tags: [check] }
      - { id: grace, kind: branch, cases: [{ when: true, flags: { rescued: false } }] }
      - id: rescue
        kind: choice
        tags: [failed-check]
        when: checks.failToTwenty && steps.check.band == 'failure'
        options: [{ id: accept }]
        recommend: "'accept'"
      - id: rescued
        kind: outcome
        when: flags.rescued
        result: "steps.check.total - steps.check.kept[0] + 20 >= params.dc ? 'success' : 'failure'"
        data: { total: 'steps.check.total - steps.check.kept[0] + 20' }
      - { id: done, kind: outcome, result: steps.check.band, data: { total: steps.check.total } }

  - id: saving-throw
    tags: [basic]
    params:
      ability: { type: enum, values: [str, dex, con, int, wis, cha] }
      dc: { type: integer, optional: true }
      disadvantage: { type: boolean, default: false }
    results: { bands: dc }
    steps:
      - id: helpless
        kind: branch
        cases:
          - when: conditions.helpless && params.ability in ['str', 'dex']
            flags: { doomed: true }
      - id: save
        kind: roll
        tags: [d20-test, { formula: "'save.' + params.ability" }]
        bands: dc
        parts:
          - { dice: 1d20, tags: [d20] }
          - field: "'saves.' + params.ability"
      - { id: saved, kind: changes, tags: [save] }
      - { id: done, kind: outcome, result: steps.save.band, data: { total: steps.save.total } }

  - id: initiative
    tags: [basic]
    steps:
      - { id: begin, kind: changes, tags: [combat-start] }
      - id: check
        kind: roll
        tags: [d20-test, check.dex, check.initiative]
        parts:
          - { dice: 1d20, tags: [d20] }
          - value: combat.initiative
      - { id: checked, kind: changes, tags: [check] }
