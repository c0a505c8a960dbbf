resultBands:
  # The value ranks the outcomes for advantage. A rest goes better the more stress it sheds.
  check:
    value: >-
      roll.total > 0 && roll.total >= flags.target ? (roll.total % 11 == 0 ? -30 : -20)
        : has(params.resting) && params.resting ? roll.total % 10 - 10
        : roll.total % 11 == 0 ? -1 : -2
    bands:
      - { id: is-dead, when: false }
      - id: critical-success
        when: roll.total == 0 || roll.total < flags.target && roll.total % 11 == 0
      - { id: success, when: roll.total < flags.target, success: true }
      - { id: critical-failure, when: roll.total % 11 == 0 }
      - { id: failure, when: true }

situational:
  - id: advantage
    type: boolean
    default: false
    rolls: [check, save, panic, wound]
    effects:
      - target: { rolls: [check, save, panic, wound] }
        op: rollModifier
        value: { kind: advantage }
  - id: disadvantage
    type: boolean
    default: false
    rolls: [check, save, panic, wound]
    effects:
      - target: { rolls: [check, save, panic, wound] }
        op: rollModifier
        value: { kind: disadvantage }
  - id: android
    type: boolean
    default: false
    rolls: [save.fear]

effects:
  - target: { rolls: [save.fear] }
    op: rollModifier
    value: { kind: disadvantage }
    when: >-
      situational.android || has(participants.close)
        && countList(participants.close, x.trauma.response == 'fear-disadvantage') > 0

actions:
  # Every check and save. A failure costs 1 stress, and a critical one brings a panic check too.
  - id: roll-under
    available: false
    results: { bands: check }
    params:
      target: { type: id, of: field, where: "'stat' in item.tags || 'save' in item.tags" }
      skill: { type: id, of: skill, optional: true }
      resting: { type: boolean, default: false }
    participants:
      close:
        fields:
          trauma.response: { type: string, default: none }
    steps:
      - id: skill
        kind: branch
        cases:
          - { when: '!has(params.skill)', flags: { bonus: 0 } }
          - { when: params.skill in skills.master, flags: { bonus: 20 } }
          - { when: params.skill in skills.expert, flags: { bonus: 15 } }
        else:
          flags: { bonus: 10 }
      - id: start
        kind: branch
        cases:
          - when: true
            flags:
              # 90 and above always fails.
              target: min(90, params.target.value + flags.bonus)
              tag: >-
                params.target.id == @stats.speed ? 'check.speed'
                  : params.target.id == @saves.fear ? 'save.fear'
                  : 'save' in params.target.tags ? 'save' : 'check'
      - id: roll
        kind: roll
        tags: [{ formula: flags.tag }, sheaf-ranked]
        better: low
        bands: check
        parts: [{ dice: 1d100z }]
      - id: failed
        kind: branch
        cases:
          - when: "steps.roll.band in ['failure', 'critical-failure']"
            steps:
              - id: stress
                kind: changes
                changes:
                  - { type: adjust, field: stress.current, by: 1 }
              - id: spread
                kind: changes
                when: params.target.id == @saves.sanity && trauma.response == 'sanity-stress'
                to: close
                changes:
                  - { type: adjust, field: stress.current, by: 1 }
              - id: steady
                kind: choice
                when: >-
                  steps.roll.band == 'critical-failure' && trauma.response == 'panic-advantage'
                    && !trauma.used
                options: [{ id: use }, { id: keep }]
                recommend: "'keep'"
              - id: panic
                kind: action
                when: steps.roll.band == 'critical-failure'
                use: panic-check
                participants: { close: participants.close }
                situational:
                  advantage: false
                  disadvantage: false
                  teamster: has(steps.steady) && steps.steady.picked == 'use'
      - id: end
        kind: outcome
        result: steps.roll.band
        data: { roll: steps.roll.total, rollUnder: flags.target }

  - id: stat-check
    tags: [check]
    results: { bands: check }
    params:
      stat: { type: id, of: field, where: "'stat' in item.tags" }
      skill: { type: id, of: skill, where: item.id in skills.known, optional: true }
    participants:
      close:
        fields:
          trauma.response: { type: string, default: none }
    steps:
      - { id: dead, kind: outcome, when: dead, result: "'is-dead'" }
      - id: check
        kind: action
        use: roll-under
        params: { target: params.stat, skill: 'has(params.skill) ? params.skill : null' }
        participants: { close: participants.close }
      - id: end
        kind: outcome
        result: steps.check.result
        data: { rollUnder: steps.check.data.rollUnder }

  - id: save
    tags: [save]
    results: { bands: check }
    params:
      save: { type: id, of: field, where: "'save' in item.tags" }
      skill: { type: id, of: skill, where: item.id in skills.known, optional: true }
    participants:
      close:
        fields:
          trauma.response: { type: string, default: none }
    steps:
      - { id: dead, kind: outcome, when: dead, result: "'is-dead'" }
      - id: check
        kind: action
        use: roll-under
        params: { target: params.save, skill: 'has(params.skill) ? params.skill : null' }
        participants: { close: participants.close }
      - id: end
        kind: outcome
        result: steps.check.result
        data: { rollUnder: steps.check.data.rollUnder }

  - id: skill-check
    tags: [check]
    available: has(item.tier)
    results: { bands: check }
    params:
      target: { type: id, of: field, where: "'stat' in item.tags || 'save' in item.tags" }
    participants:
      close:
        fields:
          trauma.response: { type: string, default: none }
    steps:
      - { id: dead, kind: outcome, when: dead, result: "'is-dead'" }
      - id: check
        kind: action
        use: roll-under
        params: { target: params.target, skill: item.id }
        participants: { close: participants.close }
      - id: end
        kind: outcome
        result: steps.check.result
        data: { rollUnder: steps.check.data.rollUnder }
