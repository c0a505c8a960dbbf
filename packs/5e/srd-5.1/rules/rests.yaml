fields:
  rest.longRestHeals: { type: boolean, formula: true }
  rest.hitDiceHalved: { type: boolean }
  # Levels of exhaustion that no rest removes.
  rest.lastingExhaustion: { type: integer }

# A feature resets its own uses by adding changes to the steps tagged `rest.short` and `rest.long`.
actions:
  - id: short-rest
    tags: [rest]
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: "life.state in ['dead', 'dying']", result: life.state }
      - id: revert
        kind: action
        use: end-shape
        when: >-
          shape.held && (!shape.active || (shape.source == @features.druid.wild-shape
          ? wildShape.hours <= 1 : shape.source != @spells.animal-shapes))
      - { id: spells, kind: action, use: outlast-spells, params: { hours: 1 } }
      - id: recover
        kind: changes
        tags: [rest.short]
        changes:
          - { type: set, field: pactSlots.used, value: 0, when: pactSlots.used > 0 }

  - id: long-rest
    tags: [rest]
    results: { bands: refusal }
    steps:
      - id: unable
        kind: outcome
        when: life.state != 'conscious'
        result: "life.dead ? 'dead' : 'no-hit-points'"
      - { id: revert, kind: action, use: end-shape, when: shape.held }
      - { id: spells, kind: action, use: outlast-spells, params: { hours: 8 } }
      - id: recover
        kind: changes
        tags: [rest.short, rest.long]
        changes:
          - type: adjust
            when: conditions.exhaustion > rest.lastingExhaustion
            field: conditions.exhaustion
            by: -1
          - { type: set, field: pactSlots.used, value: 0, when: pactSlots.used > 0 }
          - type: set
            forEach: keysOf('rank')
            when: fieldOf('spellSlots.level{rank}.used', x) > 0
            field: { formula: "'spellSlots.level' + string(x) + '.used'" }
            value: 0
      # Reads the proposed sheet because easing exhaustion can raise the maximum.
      - id: mend
        kind: changes
        sheet: proposed
        changes:
          - { type: set, field: hp.current, value: hp.max, when: rest.longRestHeals }
          - { type: offerFollowUp, followUp: dawn, when: magicItems.awaitingDawn > 0 }
          - { type: set, field: hp.temp, value: 0, when: hp.temp > 0 }
          - { type: set, field: deathSaves.successes, value: 0, when: deathSaves.successes > 0 }
          - { type: set, field: deathSaves.failures, value: 0, when: deathSaves.failures > 0 }
      - id: budget
        kind: branch
        cases:
          - when: true
            flags:
              regain: max(1, floor(level.total / 2))
              spent: sumCopies(copy.state.hitDiceSpent, copy.type == 'class')
              pools: countCopies(copy.type == 'class' && copy.state.hitDiceSpent > 0)
      # The player is asked only when the dice regained could go to different classes.
      - id: regainAll
        kind: changes
        when: flags.spent > 0 && (flags.pools == 1 || flags.spent <= flags.regain)
        changes:
          - type: setState
            copies: { type: class, where: self.hitDiceSpent > 0 }
            key: hitDiceSpent
            value: max(0, self.hitDiceSpent - flags.regain)
      - id: hitDice
        kind: choice
        when: flags.pools > 1 && flags.spent > flags.regain
        options:
          copies: { type: class, where: picks < self.hitDiceSpent }
        repeat: { min: flags.regain, max: flags.regain }
        prefer: maxOf(item.hitDie)
        changes:
          - { type: adjustState, entry: picked, key: hitDiceSpent, by: -1 }

  - id: spend-hit-die
    tags: [rest]
    available: self.hitDiceSpent < self.level
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: "life.state in ['dead', 'dying']", result: life.state }
      - id: spend
        kind: changes
        changes:
          - { type: adjustState, entry: self, key: hitDiceSpent, by: 1 }
      - id: healing
        kind: roll
        tags: [healing.hit-die]
        parts:
          - dice: 'healing.maximized ? maxOf(item.hitDie) : item.hitDie'
          - value: abilities.con.mod
      - id: mend
        kind: action
        use: heal
        params: { amount: 'max(0, floor(steps.healing.total / (rest.hitDiceHalved ? 2 : 1)))' }
