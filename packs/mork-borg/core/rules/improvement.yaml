tags: [advancement]

resultBands:
  find:
    - { id: nothing, when: roll.total <= 3 }
    - { id: silver, when: roll.total == 4 }
    - { id: unclean, when: roll.total == 5 }
    - { id: sacred, when: true }

actions:
  - id: get-better
    tags: [upkeep]
    available: '!sheet.companion && !character.creating'
    results: { bands: refusal }
    steps:
      - { id: dead, kind: outcome, when: dead, result: "'is-dead'" }
      - { id: vigor, kind: roll, tags: [advancement], parts: [{ dice: 6d10 }] }
      - id: hp
        kind: roll
        when: steps.vigor.total >= hp.max
        tags: [advancement]
        parts: [{ dice: 1d6 }]
      - { id: strength, kind: roll, tags: [advancement], parts: [{ dice: 1d6 }] }
      - { id: agility, kind: roll, tags: [advancement], parts: [{ dice: 1d6 }] }
      - { id: presence, kind: roll, tags: [advancement], parts: [{ dice: 1d6 }] }
      - { id: toughness, kind: roll, tags: [advancement], parts: [{ dice: 1d6 }] }
      - { id: find, kind: roll, bands: find, tags: [advancement], parts: [{ dice: 1d6 }] }
      - id: silver
        kind: roll
        when: steps.find.band == 'silver'
        tags: [advancement]
        parts: [{ dice: 3d10 }]
      - id: scroll
        kind: action
        when: steps.find.total >= 5
        use: draw-scroll
        params: { sacred: steps.find.band == 'sacred' }
      - id: improve
        kind: changes
        changes:
          - { type: adjust, field: hp.max, by: steps.hp.total, when: has(steps.hp) }
          - type: adjust
            field: abilities.strength
            by: 'steps.strength.total >= max(2, abilities.strength) ? 1 : -1'
          - type: adjust
            field: abilities.agility
            by: 'steps.agility.total >= max(2, abilities.agility) ? 1 : -1'
          - type: adjust
            field: abilities.presence
            by: 'steps.presence.total >= max(2, abilities.presence) ? 1 : -1'
          - type: adjust
            field: abilities.toughness
            by: 'steps.toughness.total >= max(2, abilities.toughness) ? 1 : -1'
          - { type: adjust, field: silver.current, by: steps.silver.total, when: has(steps.silver) }
      - id: classPart
        kind: action
        when: countCopies(copy.type == 'class' && copy.fields.getsBetter) > 0
        entry: "filterList(character.features, itemField(x.item, 'getsBetter', false))[0].id"
        use: get-better-part
