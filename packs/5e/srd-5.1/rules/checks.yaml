resultBands:
  dc:
    # Refusals, which no roll reaches.
    - { id: dead, when: false }
    - { id: unconscious, when: false }
    - { id: incapacitated, when: false }
    - { id: rolled, when: '!has(params.dc) && !has(flags.doomed)' }
    - { id: success, when: '!has(flags.doomed) && roll.total >= params.dc', success: true }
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
      - id: unable
        kind: outcome
        when: '@conditions.unconscious in conditions.active'
        result: life.unable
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
      - id: rescue
        kind: action
        when: steps.check.band == 'failure' && (checks.failToTwenty || checks.addDie)
        use: rescue-check
        params: { total: steps.check.total, natural: 'steps.check.kept[0]', dc: params.dc }
      - id: rescued
        kind: outcome
        when: has(steps.rescue)
        result: steps.rescue.result
        data: { total: steps.rescue.data.total }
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
      - id: unable
        kind: outcome
        when: '@conditions.unconscious in conditions.active'
        result: life.unable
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
      - id: rescue
        kind: action
        when: steps.check.band == 'failure' && (checks.failToTwenty || checks.addDie)
        use: rescue-check
        params: { total: steps.check.total, natural: 'steps.check.kept[0]', dc: params.dc }
      - id: rescued
        kind: outcome
        when: has(steps.rescue)
        result: steps.rescue.result
        data: { total: steps.rescue.data.total }
      - { id: done, kind: outcome, result: steps.check.band, data: { total: steps.check.total } }

  # Features offer ways to mend a failed check as options on `failed-check`.
  - id: rescue-check
    available: false
    params:
      total: { type: integer }
      natural: { type: integer }
      dc: { type: integer }
    results: { bands: dc }
    steps:
      - { id: grace, kind: branch, cases: [{ when: true, flags: { rescued: false, die: 0d6 } }] }
      - id: rescue
        kind: choice
        tags: [failed-check]
        options: [{ id: accept }]
        recommend: "'accept'"
      - { id: die, kind: roll, when: maxOf(flags.die) > 0, parts: [{ dice: flags.die }] }
      - id: judge
        kind: branch
        cases:
          - { when: flags.rescued, flags: { total: params.total - params.natural + 20 } }
          - { when: has(steps.die), flags: { total: params.total + steps.die.total } }
        else:
          flags: { total: params.total }
      - id: done
        kind: outcome
        result: "flags.total >= params.dc ? 'success' : 'failure'"
        data: { total: flags.total }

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
            flags: { doomed: true, rescue: "'none'" }
        else:
          flags: { rescue: "'none'" }
      - id: save
        kind: roll
        tags: [d20-test, { formula: "'save.' + params.ability" }]
        bands: dc
        parts:
          - { dice: 1d20, tags: [d20] }
          - field: "'saves.' + params.ability"
      # Content offers to set `rescue` to `reroll` or `succeed`.
      - id: rescue
        kind: choice
        tags: [failed-save]
        when: steps.save.band == 'failure'
        options: []
        repeat: { max: 1 }
        recommend: "'#done'"
      - id: again
        kind: roll
        when: flags.rescue == 'reroll'
        tags: [d20-test, { formula: "'save.' + params.ability" }]
        bands: dc
        parts:
          - { dice: 1d20, tags: [d20] }
          - field: "'saves.' + params.ability"
      - { id: saved, kind: changes, tags: [save] }
      - id: done
        kind: outcome
        result: "flags.rescue == 'succeed' ? 'success' : has(steps.again) ? steps.again.band : steps.save.band"
        data: { total: 'has(steps.again) ? steps.again.total : steps.save.total' }

  # What another creature's spell, breath or item hands its target. It is taken to be in sight.
  - id: danger-save
    tags: [basic]
    params:
      ability: { type: enum, values: [str, dex, con, int, wis, cha] }
      dc: { type: integer, optional: true }
      against: { type: enum, values: [poison, charm, fear], optional: true }
      disadvantage: { type: boolean, default: false }
      # A save that may be made in its place, and is if its bonus is higher.
      instead: { type: enum, values: [str, dex, con, int, wis, cha], optional: true }
    results: { bands: dc }
    steps:
      - id: threat
        kind: branch
        cases:
          - { when: true, flags: { against: "has(params.against) ? params.against : ''" } }
      - id: save
        kind: action
        use: saving-throw
        tags: [danger]
        params:
          ability: >-
            has(params.instead)
            && fieldOf('saves.{ability}', params.instead) > fieldOf('saves.{ability}', params.ability)
            ? params.instead : params.ability
          dc: 'has(params.dc) ? params.dc : null'
          disadvantage: params.disadvantage
        situational:
          poisonSave: situational.poisonSave || flags.against == 'poison' && items.poisonSave > 0
          charmSave: situational.charmSave || flags.against == 'charm' && items.charmSave > 0
          frightSave: situational.frightSave || flags.against == 'fear' && items.frightSave > 0
      - { id: done, kind: outcome, result: steps.save.result, data: { total: steps.save.data.total } }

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
