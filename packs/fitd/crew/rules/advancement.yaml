followUps:
  - { id: advance, while: xp.current >= xp.max, action: crew-advance }
  - { id: develop, while: develop.ready, action: develop }

actions:
  - id: crew-advance
    tags: [growth]
    available: xp.current >= xp.max
    participants:
      member: { pack: fitd-scoundrel }
    results: [advanced]
    steps:
      - id: reward
        kind: choice
        recommend: "'ability'"
        options:
          - { id: ability }
          - { id: upgrades }
          - { id: gang }
          - { id: expert }
          - id: second-type
            when: >-
              countCopies(copy.type == 'cohort' && copy.state.gangType != 'none'
              && copy.state.extraGangType == 'none'
              || has(copy.state.extraType) && copy.state.extraType == '') > 0
      - id: clear
        kind: changes
        changes:
          - { type: set, field: xp.current, value: 0 }
          - type: adjust
            field:
              formula: "steps.reward.picked == 'ability' ? @advances.abilities : @advances.upgrades"
            by: 1
      - id: boxes
        kind: allocate
        when: steps.reward.picked == 'upgrades'
        fields:
          type: field
          where: >-
            'upgrade' in item.tags
            && (crewType.id == '' || !('upgrade.special' in item.tags) || item.id in crewType.upgrades)
        budget: 2
        spend: upTo
      - id: recruit
        kind: action
        when: steps.reward.picked in ['gang', 'expert']
        use: cohort-type
        params: { kind: steps.reward.picked }
      - id: veteran
        kind: choice
        when: steps.reward.picked == 'second-type'
        recommend: options[0]
        options:
          copies:
            type: cohort
            where: >-
              self.gangType != 'none' && self.extraGangType == 'none'
              || has(self.extraType) && self.extraType == ''
      - id: retrain
        kind: action
        when: has(steps.veteran)
        use: cohort-type
        params:
          kind: steps.veteran.item.kind
          taken: >-
            steps.veteran.self.gangType != 'none' ? steps.veteran.self.gangType
            : steps.veteran.self.expertType
      - id: cohort
        kind: changes
        changes:
          - type: addItem
            when: steps.reward.picked == 'gang'
            entry: { item: '@cohorts.gang', state: { gangType: steps.recruit.data.type } }
          - type: addItem
            when: steps.reward.picked == 'expert'
            entry: { item: '@cohorts.expert', state: { expertType: steps.recruit.data.type } }
          - type: setState
            when: has(steps.veteran) && steps.veteran.item.kind == 'gang'
            entry: { formula: steps.veteran.picked }
            key: extraGangType
            value: steps.retrain.data.type
          - type: setState
            when: has(steps.veteran) && steps.veteran.item.kind == 'expert'
            entry: { formula: steps.veteran.picked }
            key: extraType
            value: steps.retrain.data.type
      - { id: picks, kind: choice, options: { pending: {} }, recommend: 'options[0]' }
      - id: profits
        kind: changes
        each: member
        to: member
        changes:
          - { type: adjust, field: 'fitd-scoundrel:stash', by: tier + 2 }
      - { id: done, kind: outcome, result: "'advanced'", data: { stashForEachMember: tier + 2 } }

  - id: develop
    tags: [growth]
    available: develop.ready
    params:
      pooled: { type: integer, default: 0, min: 0 }
    results: [firmer, risen]
    steps:
      - id: firm
        kind: changes
        when: hold == 'weak'
        changes:
          - { type: set, field: rep.current, value: 0 }
          - { type: set, field: hold, value: "'strong'" }
      - { id: firmed, kind: outcome, when: hold == 'weak', result: "'firmer'" }
      # Coin moves with `set`, which is refused out of range. An `adjust` would be clamped.
      - id: rise
        kind: changes
        changes:
          - type: set
            field: coin.current
            value: coin.current - max(0, develop.cost - params.pooled)
          - { type: set, field: rep.current, value: 0 }
          - { type: adjust, field: tier, by: 1 }
          - { type: set, field: hold, value: "'weak'" }
      - { id: done, kind: outcome, result: "'risen'" }

  - id: lose-hold
    tags: [growth]
    results: [weakened, fallen, threatened]
    steps:
      - id: slip
        kind: changes
        changes:
          - { type: set, field: hold, value: "'weak'", when: hold == 'strong' }
          - { type: adjust, field: tier, by: -1, when: hold == 'weak' }
      - id: done
        kind: outcome
        result: "hold == 'strong' ? 'weakened' : tier > 0 ? 'fallen' : 'threatened'"

  - id: end-session
    tags: [growth]
    available: '!character.creating'
    params:
      operation: { type: integer, min: 0, max: 2 }
      challenge: { type: integer, default: 0, min: 0, max: 2 }
      reputation: { type: integer, default: 0, min: 0, max: 2 }
      nature: { type: integer, default: 0, min: 0, max: 2 }
    results: [marked]
    steps:
      - id: tally
        kind: branch
        cases:
          - when: true
            flags: { xp: params.operation + params.challenge + params.reputation + params.nature }
      - id: mark
        kind: changes
        changes:
          - { type: adjust, field: xp.current, by: flags.xp, when: flags.xp > 0 }
      - id: overflowing
        kind: outcome
        when: xp.current + flags.xp > xp.max
        result: "'marked'"
        data: { toMarkAfterAdvancing: xp.current + flags.xp - xp.max }
      - { id: done, kind: outcome, result: "'marked'" }
