# What the recommendations go by: the first class's two abilities, then those that help anyone.
fields:
  'advice.{ability}.weight':
    type: integer
    formula: >-
      sumCopies(has(copy.fields.keyAbility) && copy.fields.keyAbility == '{ability}' ? 20
      : has(copy.fields.secondAbility) && copy.fields.secondAbility == '{ability}' ? 10 : 0,
      copy.type == 'class' && copy.state.startingClass)
      + indexOf(['str', 'int', 'cha', 'wis', 'dex', 'con'], '{ability}')
  'advice.{ability}.room':
    { type: integer, formula: 'abilities.{ability}.max - abilities.{ability}.base' }
  advice.improvement:
    type: string
    formula: >-
      (mapList(sortList(filterList(keysOf('ability'), fieldOf('advice.{ability}.room', x) > 0),
      -fieldOf('advice.{ability}.weight', x)), fieldOf('abilities.{ability}.base', x) % 2 == 1
      ? @improvements.plus-one : @improvements.plus-two) + [@improvements.feat])[0]

creation:
  - { id: standard, action: create-character, params: { random: false } }
  - { id: random, action: create-random-character, random: true }

actions:
  - id: create-character
    tags: [creation]
    available: character.creating
    params:
      random: { type: boolean, default: false }
    steps:
      - id: race
        kind: choice
        options: { content: { type: race } }
        recommend: '@races.human'
        random: params.random
        changes:
          - { type: addItem, entry: { id: race, item: picked.id } }
      - id: class
        kind: choice
        options: { content: { type: class } }
        recommend: '@classes.fighter'
        random: params.random
        changes:
          - type: addItem
            entry: { id: class, item: picked.id, state: { level: 1, startingClass: true } }
          - { type: set, field: hp.base, value: maxOf(picked.item.hitDie) }
      - id: background
        kind: choice
        options: { content: { type: background } }
        recommend: '@backgrounds.acolyte'
        random: params.random
        changes:
          - { type: addItem, entry: { id: background, item: picked.id } }
      # Ahead of the scores, so that they are placed with every racial increase in view.
      - id: heritage
        kind: choice
        options: { pending: { entry: "'race'" } }
        random: params.random && !(choice.id in ['ability-scores', 'cantrip'])

      - id: advice
        kind: branch
        sheet: proposed
        cases:
          - when: true
            flags:
              order: sortList(keysOf('ability'), -fieldOf('advice.{ability}.weight', x))
      - id: method
        kind: choice
        options: [{ id: standard-array }, { id: point-buy }, { id: roll }]
        recommend: "params.random ? 'roll' : 'standard-array'"
      - id: standardArray
        kind: allocate
        when: steps.method.picked == 'standard-array'
        sheet: proposed
        fields: { type: field, where: "'ability-base' in item.tags" }
        values: [15, 14, 13, 12, 10, 8]
        recommend:
          abilities.str.base: "[15, 14, 13, 12, 10, 8][indexOf(flags.order, 'str')]"
          abilities.dex.base: "[15, 14, 13, 12, 10, 8][indexOf(flags.order, 'dex')]"
          abilities.con.base: "[15, 14, 13, 12, 10, 8][indexOf(flags.order, 'con')]"
          abilities.int.base: "[15, 14, 13, 12, 10, 8][indexOf(flags.order, 'int')]"
          abilities.wis.base: "[15, 14, 13, 12, 10, 8][indexOf(flags.order, 'wis')]"
          abilities.cha.base: "[15, 14, 13, 12, 10, 8][indexOf(flags.order, 'cha')]"
      - id: eights
        kind: changes
        when: steps.method.picked == 'point-buy'
        changes:
          - type: set
            forEach: keysOf('ability')
            field: { formula: "'abilities.' + x + '.base'" }
            value: 8
      - id: pointBuy
        kind: allocate
        when: steps.method.picked == 'point-buy'
        sheet: proposed
        fields: { type: field, where: "'ability-base' in item.tags" }
        budget: 27
        spend: upTo
        limit: 7
        cost: '[0, 1, 2, 3, 4, 5, 7, 9][amount]'
        recommend:
          abilities.str.base: "[7, 6, 5, 4, 2, 0][indexOf(flags.order, 'str')]"
          abilities.dex.base: "[7, 6, 5, 4, 2, 0][indexOf(flags.order, 'dex')]"
          abilities.con.base: "[7, 6, 5, 4, 2, 0][indexOf(flags.order, 'con')]"
          abilities.int.base: "[7, 6, 5, 4, 2, 0][indexOf(flags.order, 'int')]"
          abilities.wis.base: "[7, 6, 5, 4, 2, 0][indexOf(flags.order, 'wis')]"
          abilities.cha.base: "[7, 6, 5, 4, 2, 0][indexOf(flags.order, 'cha')]"
      - { id: score1, kind: roll, when: steps.method.picked == 'roll', parts: [{ dice: 4d6dl1 }] }
      - { id: score2, kind: roll, when: steps.method.picked == 'roll', parts: [{ dice: 4d6dl1 }] }
      - { id: score3, kind: roll, when: steps.method.picked == 'roll', parts: [{ dice: 4d6dl1 }] }
      - { id: score4, kind: roll, when: steps.method.picked == 'roll', parts: [{ dice: 4d6dl1 }] }
      - { id: score5, kind: roll, when: steps.method.picked == 'roll', parts: [{ dice: 4d6dl1 }] }
      - { id: score6, kind: roll, when: steps.method.picked == 'roll', parts: [{ dice: 4d6dl1 }] }
      - id: rank
        kind: branch
        cases:
          - when: steps.method.picked == 'roll'
            flags:
              scores: >-
                sortList([steps.score1.total, steps.score2.total, steps.score3.total,
                steps.score4.total, steps.score5.total, steps.score6.total], -x)
      - id: rolled
        kind: allocate
        when: steps.method.picked == 'roll'
        sheet: proposed
        fields: { type: field, where: "'ability-base' in item.tags" }
        values:
          ['flags.scores[0]', 'flags.scores[1]', 'flags.scores[2]', 'flags.scores[3]',
           'flags.scores[4]', 'flags.scores[5]']
        recommend:
          abilities.str.base: "flags.scores[indexOf(flags.order, 'str')]"
          abilities.dex.base: "flags.scores[indexOf(flags.order, 'dex')]"
          abilities.con.base: "flags.scores[indexOf(flags.order, 'con')]"
          abilities.int.base: "flags.scores[indexOf(flags.order, 'int')]"
          abilities.wis.base: "flags.scores[indexOf(flags.order, 'wis')]"
          abilities.cha.base: "flags.scores[indexOf(flags.order, 'cha')]"

      # A random character keeps the recommended style and cantrips, so that it can fight.
      - id: picks
        kind: choice
        options: { pending: {} }
        random: params.random && !(choice.id in ['fighting-style', 'cantrips'])
      - id: equipment
        kind: action
        sheet: proposed
        use: starting-equipment
        params:
          { class: steps.class.picked, background: steps.background.picked, random: params.random }
      - id: alignment
        kind: choice
        options:
          - { id: lawful-good }
          - { id: neutral-good }
          - { id: chaotic-good }
          - { id: lawful-neutral }
          - { id: neutral }
          - { id: chaotic-neutral }
          - { id: lawful-evil, when: '!params.random' }
          - { id: neutral-evil, when: '!params.random' }
          - { id: chaotic-evil, when: '!params.random' }
        recommend: "'neutral-good'"
        random: params.random
        changes:
          - { type: set, field: creature.alignment, value: picked.id }
      - id: finish
        kind: changes
        sheet: proposed
        changes:
          - { type: set, field: hp.current, value: hp.max }
          - { type: finishCreation }

  - id: create-random-character
    tags: [creation]
    available: character.creating
    steps:
      - { id: create, kind: action, use: create-character, params: { random: true } }

display:
  fields:
    'advice.{ability}.weight': { hidden: true }
    'advice.{ability}.room': { hidden: true }
    advice.improvement: { hidden: true }
