tags: [experience]

fields:
  # A full track stays full while its four actions are at their limit.
  'advances.ready.{attribute}':
    type: boolean
    formula: >-
      xp.{attribute} >= xp.max.attribute
      && minFields(f.value, 'rating.{attribute}' in f.tags) < ratings.cap.{attribute}

followUps:
  - { id: new-ability, while: xp.playbook >= xp.max.playbook, action: playbook-advance }
  - id: insight-dot
    while: advances.ready.insight
    action: attribute-advance
    params: { attribute: "'insight'" }
  - id: prowess-dot
    while: advances.ready.prowess
    action: attribute-advance
    params: { attribute: "'prowess'" }
  - id: resolve-dot
    while: advances.ready.resolve
    action: attribute-advance
    params: { attribute: "'resolve'" }

actions:
  - id: playbook-advance
    tags: [basic]
    available: xp.playbook >= xp.max.playbook
    steps:
      - id: clear
        kind: changes
        changes:
          - { type: set, field: xp.playbook, value: 0 }
          - { type: adjust, field: advances.playbook, by: 1 }
      - id: picks
        kind: choice
        options: { pending: {} }
        recommend: 'abilities.suggested in options ? abilities.suggested : options[0]'

  - id: attribute-advance
    tags: [basic]
    available: advances.ready.insight || advances.ready.prowess || advances.ready.resolve
    params:
      attribute: { type: enum, values: [insight, prowess, resolve] }
    results: [advanced, not-ready]
    steps:
      - id: early
        kind: outcome
        when: "!fieldOf('advances.ready.{attribute}', params.attribute)"
        result: "'not-ready'"
      - id: clear
        kind: changes
        changes:
          - { type: set, field: { formula: "'xp.' + params.attribute" }, value: 0 }
      - id: dot
        kind: allocate
        fields: { type: field, where: "('rating.' + params.attribute) in item.tags" }
        budget: 1
        limit: "max(0, fieldOf('ratings.cap.{attribute}', params.attribute) - field.value)"
      - { id: done, kind: outcome, result: "'advanced'" }

  - id: end-session
    tags: [experience]
    available: '!character.creating'
    params:
      playbook: { type: integer, min: 0, max: 2 }
      beliefs: { type: integer, default: 0, min: 0, max: 2 }
      struggles: { type: integer, default: 0, min: 0, max: 2 }
    steps:
      - id: payback
        kind: choice
        when: '@special-abilities.vengeful in abilities.special'
        recommend: "'none'"
        options:
          - { id: none, flags: { payback: 0 } }
          - { id: once, flags: { payback: 1 } }
          - { id: often, flags: { payback: 2 } }
      - id: tally
        kind: branch
        cases:
          - when: true
            flags:
              earned: >-
                params.playbook + params.beliefs + params.struggles
                + (has(flags.payback) ? flags.payback : 0)
              room: >-
                xp.max.playbook + xp.max.attribute * 3
                - xp.playbook - xp.insight - xp.prowess - xp.resolve
              playbook: xp.max.playbook - xp.playbook
              insight: xp.max.attribute - xp.insight
              prowess: xp.max.attribute - xp.prowess
      - id: mark
        kind: allocate
        when: min(flags.earned, flags.room) > 0
        fields:
          type: field
          where: item.id in [@xp.playbook, @xp.insight, @xp.prowess, @xp.resolve]
        budget: min(flags.earned, flags.room)
        # The playbook track first, and what it has no room for on the others in turn.
        recommend:
          xp.playbook: min(flags.earned, flags.playbook)
          xp.insight: max(0, min(flags.earned - flags.playbook, flags.insight))
          xp.prowess: max(0, min(flags.earned - flags.playbook - flags.insight, flags.prowess))
          xp.resolve: >-
            max(0, min(flags.earned, flags.room) - flags.playbook - flags.insight - flags.prowess)
