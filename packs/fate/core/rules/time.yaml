# Each period's end includes the ends of the shorter ones. A recovering consequence has to last one
# whole period, so it clears at the second end that it sees.
actions:
  - id: end-conflict
    tags: [time]
    steps:
      - id: clear
        kind: changes
        changes:
          - type: set
            forEach: keysOf('box')
            when: "fieldOf('stress.physical.box{box}', x)"
            field: { formula: "'stress.physical.box' + string(x)" }
            value: false
          - type: set
            forEach: keysOf('box')
            when: "fieldOf('stress.mental.box{box}', x)"
            field: { formula: "'stress.mental.box' + string(x)" }
            value: false
          - type: setState
            copies: { type: consequence, where: self.conflict }
            key: conflict
            value: false
          - { type: removeItem, when: conflict.takenOut, entry: taken-out }
      - { id: renew, kind: action, use: end-period, params: { period: "'conflict'", slots: '[]' } }

  - id: end-scene
    tags: [time]
    steps:
      - { id: conflict, kind: action, use: end-conflict }
      - id: aspects
        kind: choice
        when: >-
          countCopies(copy.type == 'advantage' && copy.state.kind == 'situation'
            && copy.id != 'taken-out') > 0
        options: [{ id: all-end }, { id: some-last }]
        recommend: "'all-end'"
      - id: lasting
        kind: choice
        when: has(steps.aspects) && steps.aspects.picked == 'some-last'
        options:
          copies:
            type: advantage
            where: self.kind == 'situation' && self.id != 'taken-out' && picks == 0
        repeat: { min: 1, max: "countCopies(copy.type == 'advantage')" }
        recommend: options[0]
      - id: kept
        kind: branch
        cases:
          - { when: true, flags: { kept: 'has(steps.lasting) ? steps.lasting.picked : []' } }
      - id: settle
        kind: changes
        changes:
          - type: adjust
            when: fatePoints.pending > 0
            field: fatePoints.current
            by: fatePoints.pending
          - { type: set, when: fatePoints.pending > 0, field: fatePoints.pending, value: 0 }
          - { type: set, when: contest.victories > 0, field: contest.victories, value: 0 }
          - type: removeItem
            copies:
              type: advantage
              where: "self.kind == 'consequence' ? self.invokes == 0 : !(self.id in flags.kept)"
      - id: renew
        kind: action
        use: end-period
        params: { period: "'scene'", slots: "['mild', 'mild-physical', 'mild-mental']" }

  - id: end-session
    tags: [time]
    steps:
      - { id: scene, kind: action, use: end-scene }
      - id: refresh
        kind: changes
        sheet: proposed
        when: fatePoints.current < refresh
        changes:
          - { type: set, field: fatePoints.current, value: refresh }
      - id: renew
        kind: action
        use: end-period
        params: { period: "'session'", slots: "['moderate']" }

  - id: end-scenario
    tags: [time]
    steps:
      - { id: session, kind: action, use: end-session }
      - id: refresh
        kind: changes
        changes:
          - { type: set, field: fatePoints.current, value: 'max(0, refresh)' }
      - id: renew
        kind: action
        use: end-period
        params: { period: "'scenario'", slots: "['severe']" }

  - id: end-period
    available: false
    params:
      period: { type: string }
      slots: { type: set, of: string }
    steps:
      - id: renew
        kind: changes
        changes:
          - type: setState
            copies:
              type: stunt
              where: self.used > 0 && item.limit == params.period
            key: used
            value: 0
          - type: removeItem
            copies:
              type: consequence
              where: self.recovering && self.slot in params.slots && self.waited > 0
          - type: adjustState
            copies: { type: consequence, where: self.recovering && self.slot in params.slots }
            key: waited
            by: 1
