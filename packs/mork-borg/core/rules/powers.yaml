tags: [power, decoction]

fields:
  powers.max: { type: integer, input: true, default: 0, min: 0 }
  powers.current: { type: integer, input: true, default: 0, min: 0, max: powers.max }
  powers.armorLimit: { type: integer, formula: 1 }
  powers.blocked: { type: integer, formula: 'armor.baseTier > powers.armorLimit ? 1 : 0' }
  powers.unusable: { type: boolean, formula: powers.blocked > 0 }

contentTypes:
  scroll:
    carried: true
    fields:
      kind: { type: enum, values: [unclean, sacred], open: true, required: true }
      price: { type: integer, min: 0 }
      targets: { type: dice }
      amount: { type: dice }
      amountKind:
        { type: enum, values: [damage, healing, temporary-hp, bonus, distance, creatures] }
      duration: { type: dice }
      durationUnit: { type: enum, values: [rounds, minutes] }
      durationAddsPresence: { type: boolean, default: false }
      resistDr: { type: integer, min: 1 }
    state:
      summoned: { type: boolean, default: false }
    actions:
      - use: use-power

  decoction:
    carried: true
    fields:
      amount: { type: dice }
      amountKind: { type: enum, values: [damage, healing] }
      duration: { type: dice }
      durationUnit: { type: enum, values: [rounds, minutes, hours] }
      resistDr: { type: integer, min: 1 }
      curesInfection: { type: boolean, default: false }
      state: { type: enum, values: [philtre, berserk] }
    actions:
      - use: use-decoction

actions:
  - id: use-power
    tags: [power]
    available: '!powers.unusable && !sheet.companion'
    participants:
      target:
        fields:
          dead: { type: boolean, default: false }
    results: { bands: test }
    steps:
      - { id: dead, kind: outcome, when: dead, result: "'is-dead'" }
      - { id: broken, kind: outcome, when: condition.broken, result: "'is-broken'" }
      # A `set` is refused below the minimum, where an `adjust` would be clamped.
      - id: spend
        kind: changes
        changes:
          - { type: set, field: powers.current, value: powers.current - 1 }
      - id: test
        kind: action
        use: test
        tags: [power]
        params: { ability: '@abilities.presence', combat: true }
      - id: effect
        kind: branch
        cases:
          - when: steps.test.result in ['crit', 'success']
            flags:
              movesHp: "has(item.amountKind) && item.amountKind in ['damage', 'healing']"
              apiece: false
            steps:
              - { id: targets, kind: roll, when: has(item.targets), parts: [{ dice: item.targets }] }
              - id: reach
                kind: branch
                cases:
                  - when: has(steps.targets) && has(item.amount) && flags.movesHp
                    flags: { apiece: true }
              - id: amounts
                kind: action
                when: flags.apiece
                use: power-amount
                params: { left: 'min(12, steps.targets.total)' }
                participants: { target: participants.target }
              # A bonus die is rolled with whatever it improves.
              - id: amount
                kind: roll
                when: >-
                  has(item.amount) && !flags.apiece
                  && !(has(item.amountKind) && item.amountKind in ['bonus', 'distance'])
                parts: [{ dice: item.amount }]
              - id: distance
                kind: roll
                when: has(item.amount) && has(item.amountKind) && item.amountKind == 'distance'
                parts: [{ dice: item.amount }]
              - id: duration
                kind: roll
                when: has(item.duration)
                parts:
                  - { dice: item.duration }
                  - { value: abilities.presence, when: item.durationAddsPresence }
              # One amount for several targets is the table's to share out.
              - id: affect
                kind: changes
                when: has(steps.amount) && flags.movesHp && size(participants.target) == 1
                to: target
                changes:
                  - type: adjust
                    field: hp.current
                    by: "item.amountKind == 'damage' ? -steps.amount.total : steps.amount.total"
                    tags: [{ formula: "item.amountKind == 'damage' ? 'damage.direct' : 'healing'" }]
              - id: ownAegis
                kind: action
                when: item.id == @scrolls.sacred.aegis-of-sorrow && size(participants.target) == 0
                use: gain-aegis
                params: { amount: 'min(12, max(2, steps.amount.total))' }
              - id: theirAegis
                kind: action
                each: target
                when: >-
                  item.id == @scrolls.sacred.aegis-of-sorrow
                  && participant.id == participants.target[0].id
                as: participant
                use: gain-aegis
                params: { amount: 'min(12, max(2, steps.amount.total))' }
              - id: boon
                kind: branch
                cases:
                  - when: item.id == @scrolls.sacred.grace-for-a-sinner
                    flags: { boon: '@boons.grace' }
                  - when: item.id == @scrolls.unclean.metzhuotl-blind-your-eye
                    flags: { boon: '@boons.unseen' }
              - id: ownBoon
                kind: changes
                when: has(flags.boon) && size(participants.target) == 0
                changes:
                  - { type: applyEffect, when: '!has(steps.duration)', source: flags.boon }
                  - { type: applyEffect, when: has(steps.duration), source: flags.boon, state: { rounds: steps.duration.total } }
              - id: theirBoon
                kind: changes
                each: target
                when: has(flags.boon) && participant.id == participants.target[0].id
                to: target
                changes:
                  - { type: applyEffect, when: '!has(steps.duration)', source: flags.boon }
                  - { type: applyEffect, when: has(steps.duration), source: flags.boon, state: { rounds: steps.duration.total } }
              - id: raise
                kind: changes
                each: target
                when: >-
                  item.id == @scrolls.sacred.unmet-fate && participant.dead
                  && participant.id == filterList(participants.target, x.dead)[0].id
                to: target
                changes:
                  - { type: set, field: hp.current, value: 1 }
                  - { type: set, field: condition.hemorrhage, value: 0 }
        else:
          steps:
            - { id: backlash, kind: roll, parts: [{ dice: 1d2 }] }
            - id: hurt
              kind: changes
              changes:
                - { type: adjust, field: hp.current, by: -steps.backlash.total, tags: [damage.direct] }
      - id: crumble
        kind: changes
        when: self.summoned
        changes:
          - { type: removeItem, entry: self }
      - id: failed
        kind: outcome
        when: has(steps.backlash)
        result: steps.test.result
        data: { dizzy: "'no powers for an hour'" }
      - { id: done, kind: outcome, result: steps.test.result }

  # Rolls a scroll's amount for the first target, then itself again for the rest. Never offered by itself.
  - id: power-amount
    available: false
    params:
      left: { type: integer }
    participants:
      target: {}
    steps:
      - { id: amount, kind: roll, when: params.left > 0, parts: [{ dice: item.amount }] }
      - id: affect
        kind: changes
        each: target
        when: has(steps.amount) && participant.id == participants.target[0].id
        to: target
        changes:
          - type: adjust
            field: hp.current
            by: "item.amountKind == 'damage' ? -steps.amount.total : steps.amount.total"
            tags: [{ formula: item.amountKind }]
      - id: rest
        kind: action
        when: params.left > 1
        use: power-amount
        params: { left: params.left - 1 }
        participants:
          target: filterList(participants.target, x.id != participants.target[0].id)

  # A new Aegis replaces the last. An entry's ID can't be a formula, so each amount has a line.
  - id: gain-aegis
    tags: [basic]
    params:
      amount: { type: integer, min: 2, max: 12 }
    results: { bands: refusal }
    steps:
      - { id: dead, kind: outcome, when: dead, result: "'is-dead'" }
      - id: setup
        kind: branch
        cases:
          - { when: true, flags: { aegis: '@scrolls.sacred.aegis-of-sorrow' } }
      - id: ward
        kind: changes
        changes:
          - { type: removeEffect, applied: { where: item.id == @scrolls.sacred.aegis-of-sorrow } }
          - { type: applyEffect, id: aegis-2, source: flags.aegis, when: params.amount == 2 }
          - { type: applyEffect, id: aegis-3, source: flags.aegis, when: params.amount == 3 }
          - { type: applyEffect, id: aegis-4, source: flags.aegis, when: params.amount == 4 }
          - { type: applyEffect, id: aegis-5, source: flags.aegis, when: params.amount == 5 }
          - { type: applyEffect, id: aegis-6, source: flags.aegis, when: params.amount == 6 }
          - { type: applyEffect, id: aegis-7, source: flags.aegis, when: params.amount == 7 }
          - { type: applyEffect, id: aegis-8, source: flags.aegis, when: params.amount == 8 }
          - { type: applyEffect, id: aegis-9, source: flags.aegis, when: params.amount == 9 }
          - { type: applyEffect, id: aegis-10, source: flags.aegis, when: params.amount == 10 }
          - { type: applyEffect, id: aegis-11, source: flags.aegis, when: params.amount == 11 }
          - { type: applyEffect, id: aegis-12, source: flags.aegis, when: params.amount == 12 }
          - { type: adjust, field: hp.current, by: params.amount }

  # Adds a scroll from one of the two d10 tables. Never offered by itself.
  - id: draw-scroll
    available: false
    params:
      sacred: { type: boolean }
      summoned: { type: boolean, default: false }
    steps:
      - { id: scroll, kind: roll, parts: [{ dice: 1d10 }] }
      - id: take
        kind: changes
        changes:
          - type: addItem
            entry:
              state: { summoned: params.summoned }
              item: >-
                params.sacred
                ? 'scrolls.sacred.' + ['grace-of-a-dead-saint', 'grace-for-a-sinner',
                'whispers-pass-the-gate', 'aegis-of-sorrow', 'unmet-fate', 'bestial-speech',
                'false-dawn-nights-chariot', 'hermetic-step', 'roskoes-consuming-glare',
                'enochian-syntax'][steps.scroll.total - 1]
                : 'scrolls.unclean.' + ['palms-open-the-southern-gate', 'tongue-of-eris',
                'te-le-kin-esis', 'lucy-fires-levitation', 'daemon-of-capillaries',
                'nine-violet-signs-unknot-the-storm', 'metzhuotl-blind-your-eye',
                'eyelid-blinds-the-mind', 'death', 'foul-psychopomp'][steps.scroll.total - 1]

  # With no drinker, a remedy is taken by its owner and a poison goes to someone off the sheet.
  - id: use-decoction
    tags: [decoction]
    participants:
      drinker: { max: 1 }
    results: [took-effect, resisted, unless-resisted, is-dead]
    steps:
      - { id: dead, kind: outcome, when: dead, result: "'is-dead'" }
      - id: spend
        kind: changes
        changes:
          - { type: adjustQuantity, entry: self, by: -1 }
      - id: resist
        kind: action
        each: drinker
        when: has(item.resistDr)
        as: participant
        use: test
        params: { ability: '@abilities.toughness', dr: item.resistDr }
      - id: shrugged
        kind: outcome
        when: has(steps.resist) && countList(steps.resist, x.result in ['crit', 'success']) > 0
        result: "'resisted'"
      - id: amount
        kind: roll
        when: has(item.amount)
        tags: [decoction]
        parts: [{ dice: item.amount }]
      - id: duration
        kind: roll
        when: has(item.duration)
        tags: [decoction]
        parts: [{ dice: item.duration }]
      - id: unknown
        kind: outcome
        when: has(item.resistDr) && size(participants.drinker) == 0
        result: "'unless-resisted'"
      - id: dose
        kind: branch
        cases:
          - when: '!has(steps.amount) || !has(item.amountKind)'
            flags: { hp: 0 }
          - when: item.amountKind == 'healing'
            flags: { hp: steps.amount.total }
        else: { flags: { hp: -steps.amount.total } }
      - id: own
        kind: changes
        when: size(participants.drinker) == 0
        changes:
          - type: adjust
            when: flags.hp != 0
            field: hp.current
            by: flags.hp
            tags: [{ formula: "flags.hp > 0 ? 'healing' : 'damage.direct'" }]
          - { type: set, field: condition.infected, value: false, when: item.curesInfection }
          - type: set
            when: has(item.state)
            field: { formula: "'condition.' + item.state" }
            value: true
      - id: given
        kind: changes
        each: drinker
        to: drinker
        changes:
          - type: adjust
            when: flags.hp != 0
            field: hp.current
            by: flags.hp
            tags: [{ formula: "flags.hp > 0 ? 'healing' : 'damage.direct'" }]
          - { type: set, field: condition.infected, value: false, when: item.curesInfection }
          - type: set
            when: has(item.state)
            field: { formula: "'condition.' + item.state" }
            value: true
      - { id: done, kind: outcome, result: "'took-effect'" }
