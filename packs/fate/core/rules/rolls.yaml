resultBands:
  outcome:
    - { id: style, when: roll.total >= params.opposition + 3 }
    - { id: succeed, when: roll.total > params.opposition, success: true }
    - { id: tie, when: roll.total == params.opposition }
    - { id: fail, when: true }

situational:
  - { id: stunt, type: boolean, default: false, rolls: [fits.stunt], available: stunts.bonus > 0 }
  - { id: extra, type: boolean, default: false, rolls: [fits.extra], available: extras.bonus > 0 }
  - id: fullDefense
    type: boolean
    default: false
    rolls: [action.defend]
    effects:
      - { target: { rolls: [action.defend] }, op: add, value: 2 }
  - id: teamwork
    type: integer
    default: 0
    rolls: [skill-roll]
    effects:
      - { target: { rolls: [skill-roll] }, op: add, value: 'max(0, situational.teamwork)' }

actions:
  - id: skill-roll
    results: { bands: ladder }
    params:
      skill: { type: id, of: field, where: "'skill' in item.tags", optional: true }
      action:
        type: enum
        values: [overcome, advantage, attack, defend, oppose]
        optional: true
      opposition: { type: integer, optional: true }
      helpers: { type: integer, min: 0, default: 0 }
    steps:
      - { id: out, kind: outcome, when: conflict.takenOut, result: "'is-out'" }
      - id: start
        kind: branch
        cases:
          - when: true
            flags:
              skill: "has(params.skill) ? params.skill.id : ''"
              action: "has(params.action) ? params.action : 'any'"
              # A mob's members help one another with any skill that they are rated in.
              mob: 'has(params.skill) && params.skill.value > 0 ? mob.size - 1 : 0'
      # The switches for stunts and extras are only offered on rolls that one of them can reach.
      - id: offers
        kind: branch
        cases:
          - when: true
            flags:
              tags: >-
                (has(params.action) ? ['action.' + params.action] : [])
                  + (flags.skill in stunts.skills ? ['fits.stunt'] : [])
                  + (flags.skill in extras.skills ? ['fits.extra'] : [])
      - id: roll
        kind: roll
        when: '!has(params.opposition)'
        tags: [skill-roll, { formula: flags.tags }]
        bands: ladder
        parts:
          - dice: 4dF
          - { field: params.skill.id, when: has(params.skill) }
          - { value: flags.mob, when: flags.mob > 0 }
          - { value: params.helpers, when: params.helpers > 0 }
      - id: opposed
        kind: roll
        when: has(params.opposition)
        tags: [skill-roll, { formula: flags.tags }]
        bands: outcome
        parts:
          - dice: 4dF
          - { field: params.skill.id, when: has(params.skill) }
          - { value: flags.mob, when: flags.mob > 0 }
          - { value: params.helpers, when: params.helpers > 0 }
      - id: invoke
        kind: action
        use: invoke-aspect
        params:
          total: 'has(steps.roll) ? steps.roll.total : steps.opposed.total'
          dice: 'sumList(has(steps.roll) ? steps.roll.kept : steps.opposed.kept, x)'
          opposition: 'has(params.opposition) ? params.opposition : null'
      - id: end
        kind: outcome
        result: >-
          ['terrible', 'poor', 'mediocre', 'average', 'fair', 'good', 'great', 'superb',
            'fantastic', 'epic', 'legendary'][max(0, min(10, steps.invoke.data.total + 2))]
        data: { total: steps.invoke.data.total }

  # One invocation a pass, so that each is decided with the new total in view.
  - id: invoke-aspect
    available: false
    results: [kept]
    params:
      total: { type: integer }
      dice: { type: integer }
      opposition: { type: integer, optional: true }
    steps:
      - id: start
        kind: branch
        cases:
          - when: true
            flags: { total: params.total, base: params.total - params.dice, paid: false }
      - id: invocations
        kind: group
        repeat: { while: "has(steps.how) && steps.how.picked != 'keep'", max: 10 }
        steps:
          - id: how
            kind: choice
            sheet: proposed
            when: fatePoints.current + advantages.free > 0
            recommend: "'keep'"
            options:
              - id: keep
              - { id: free-bonus, when: advantages.free > 0, flags: { reroll: false, free: true } }
              - { id: free-reroll, when: advantages.free > 0, flags: { reroll: true, free: true } }
              - { id: bonus, when: fatePoints.current > 0, flags: { reroll: false, free: false } }
              - { id: reroll, when: fatePoints.current > 0, flags: { reroll: true, free: false } }
          # Free invocations stack on one aspect, but it can be paid for only once a roll.
          - id: which
            kind: choice
            when: "flags.paid && has(steps.how) && steps.how.picked in ['bonus', 'reroll']"
            options: [{ id: another }, { id: same }]
            recommend: "'another'"
          - id: invoke
            kind: branch
            cases:
              - when: >-
                  has(steps.how) && steps.how.picked != 'keep'
                    && !(has(steps.which) && steps.which.picked == 'same')
                flags: { paid: flags.paid || !flags.free }
                steps:
                  - id: pay
                    kind: changes
                    when: '!flags.free'
                    changes:
                      - { type: adjust, field: fatePoints.current, by: -1 }
                  - id: free
                    kind: choice
                    sheet: proposed
                    when: flags.free
                    options: { copies: { type: advantage, where: self.invokes > 0 } }
                    prefer: "self.kind == 'boost' ? 1 : 0"
                    changes:
                      - { type: adjustState, when: picked.self.invokes > 1, entry: picked, key: invokes, by: -1 }
                      - { type: removeItem, when: picked.self.invokes == 1, entry: picked }
                  - id: roll
                    kind: roll
                    when: '!has(params.opposition)'
                    bands: ladder
                    parts:
                      - { dice: 4dF, when: flags.reroll }
                      - value: 'flags.reroll ? flags.base : flags.total'
                      - { value: 2, when: '!flags.reroll' }
                  - id: opposed
                    kind: roll
                    when: has(params.opposition)
                    bands: outcome
                    parts:
                      - { dice: 4dF, when: flags.reroll }
                      - value: 'flags.reroll ? flags.base : flags.total'
                      - { value: 2, when: '!flags.reroll' }
                  # The base is all of the total that a reroll keeps.
                  - id: sum
                    kind: branch
                    cases:
                      - when: true
                        flags:
                          total: 'has(steps.roll) ? steps.roll.total : steps.opposed.total'
                          base: 'flags.base + (flags.reroll ? 0 : 2)'
      - { id: end, kind: outcome, result: "'kept'", data: { total: flags.total } }

  - id: assist-check
    tags: [teamwork]
    results: [helps, untrained, is-out]
    params:
      skill: { type: id, of: field, where: "'skill' in item.tags" }
    steps:
      - { id: out, kind: outcome, when: conflict.takenOut, result: "'is-out'" }
      - { id: end, kind: outcome, result: "params.skill.value > 0 ? 'helps' : 'untrained'" }

  # What the four actions share. An opponent rolls first, so that the actor knows what to beat
  # when invoking. With nothing to beat, the result is `rolled`.
  - id: attempt
    available: false
    results: [style, succeed, tie, fail, rolled]
    params:
      skill: { type: id, of: field, where: "'skill' in item.tags" }
      action: { type: enum, values: [overcome, advantage, attack, defend, oppose] }
      opposition: { type: integer, optional: true }
      against: { type: id, of: field, where: "'skill' in item.tags", optional: true }
    participants:
      opponent:
        max: 1
        fields:
          conflict.takenOut: { type: boolean, default: false }
      helper: {}
    steps:
      - id: help
        kind: action
        each: helper
        when: size(participants.helper) > 0
        as: participant
        use: assist-check
        params: { skill: params.skill.id }
      - id: resist
        kind: action
        each: opponent
        when: countList(participants.opponent, !x.conflict.takenOut) > 0 && !has(params.opposition)
        as: participant
        use: skill-roll
        params:
          skill: >-
            has(params.against) ? params.against.id
              : params.skill.id in [@skills.provoke, @skills.rapport] ? @skills.will
              : params.skill.id == @skills.deceive ? @skills.empathy
              : params.skill.id in [@skills.empathy, @skills.investigate] ? @skills.deceive
              : params.skill.id in [@skills.stealth, @skills.burglary] ? @skills.notice
              : params.skill.id == @skills.notice ? @skills.stealth
              : params.skill.id == @skills.shoot ? @skills.athletics
              : params.skill.id
          action: "params.action in ['attack', 'advantage'] ? 'defend' : 'oppose'"
      - id: bar
        kind: branch
        cases:
          - when: has(params.opposition)
            flags: { opposition: params.opposition }
          - when: countList(participants.opponent, !x.conflict.takenOut) > 0
            flags: { opposition: 'steps.resist[0].data.total' }
      - id: roll
        kind: action
        use: skill-roll
        params:
          skill: params.skill
          action: params.action
          opposition: 'has(flags.opposition) ? flags.opposition : null'
        situational:
          teamwork: >-
            situational.teamwork + (has(steps.help) ? countList(steps.help, x.result == 'helps') : 0)
      - { id: unopposed, kind: outcome, when: '!has(flags.opposition)', result: "'rolled'" }
      - id: margin
        kind: branch
        cases:
          - { when: true, flags: { shifts: steps.roll.data.total - flags.opposition } }
      - id: end
        kind: outcome
        result: >-
          flags.shifts >= 3 ? 'style' : flags.shifts > 0 ? 'succeed'
            : flags.shifts == 0 ? 'tie' : 'fail'
        data: { shifts: flags.shifts }

  - id: overcome
    tags: [outcome, overcome]
    results: [stylish, done, costly, failed, is-out]
    params:
      skill: { type: id, of: field, where: "'skill' in item.tags" }
      opposition: { type: integer, optional: true }
      against: { type: id, of: field, where: "'skill' in item.tags", optional: true }
    participants:
      opponent: { max: 1 }
      helper: {}
    steps:
      - { id: out, kind: outcome, when: conflict.takenOut, result: "'is-out'" }
      - id: roll
        kind: action
        use: attempt
        params:
          skill: params.skill
          action: "'overcome'"
          opposition: 'has(params.opposition) ? params.opposition : null'
          against: 'has(params.against) ? params.against.id : null'
        participants: { helper: participants.helper, opponent: participants.opponent }
      - { id: boost, kind: action, when: "steps.roll.result == 'style'", use: gain-boost }
      - id: end
        kind: outcome
        when: steps.roll.result != 'rolled'
        result: >-
          ['stylish', 'done', 'costly', 'failed'][
            indexOf(['style', 'succeed', 'tie', 'fail'], steps.roll.result)]
        data: { shifts: steps.roll.data.shifts }

  - id: create-advantage
    tags: [outcome, create-advantage]
    results: [two, one, boost, failed, backfired, is-out]
    params:
      skill: { type: id, of: field, where: "'skill' in item.tags" }
      opposition: { type: integer, optional: true }
      aspect: { type: string, default: '' }
      existing: { type: boolean, default: false }
      against: { type: id, of: field, where: "'skill' in item.tags", optional: true }
    participants:
      target: { max: 1 }
      helper: {}
      beneficiary: { max: 1 }
    steps:
      - { id: out, kind: outcome, when: conflict.takenOut, result: "'is-out'" }
      - id: roll
        kind: action
        use: attempt
        params:
          skill: params.skill
          action: "'advantage'"
          opposition: 'has(params.opposition) ? params.opposition : null'
          against: 'has(params.against) ? params.against.id : null'
        participants: { helper: participants.helper, opponent: participants.target }
      - id: verdict
        kind: choice
        when: steps.roll.result == 'rolled'
        options: [{ id: style }, { id: succeed }, { id: tie }, { id: fail }]
        recommend: "'succeed'"
      - id: went
        kind: branch
        cases:
          - when: true
            flags: { outcome: 'has(steps.verdict) ? steps.verdict.picked : steps.roll.result' }
      - id: prize
        kind: branch
        cases:
          - when: flags.outcome == 'style'
            flags: { result: "'two'", invokes: 2 }
          - when: flags.outcome == 'succeed' || flags.outcome == 'tie' && params.existing
            flags: { result: "'one'", invokes: 1 }
          - when: flags.outcome == 'tie'
            flags: { result: "'boost'", invokes: 1 }
        else:
          flags: { result: "params.existing ? 'backfired' : 'failed'", invokes: 0 }
      - id: keep
        kind: changes
        when: flags.invokes > 0 && size(participants.beneficiary) == 0
        changes:
          - type: addItem
            entry:
              item: '@advantages.advantage'
              state:
                label: params.aspect
                invokes: flags.invokes
                kind: "flags.result == 'boost' ? 'boost' : 'situation'"
      - id: give
        kind: changes
        when: flags.invokes > 0 && size(participants.beneficiary) > 0
        to: beneficiary
        changes:
          - type: addItem
            entry:
              item: '@advantages.advantage'
              state:
                label: params.aspect
                invokes: flags.invokes
                kind: "flags.result == 'boost' ? 'boost' : 'situation'"
      - id: backfire
        kind: changes
        each: target
        when: flags.result == 'backfired'
        to: target
        changes:
          - type: addItem
            entry: { item: '@advantages.advantage', state: { label: params.aspect } }
      - { id: end, kind: outcome, result: flags.result }
