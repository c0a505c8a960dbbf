fields:
  contest.victories: { type: integer, input: true, min: 0, default: 0 }

actions:
  - id: attack
    tags: [outcome, attack]
    results: [hit, taken-out, glanced, missed, countered, is-out, other-is-out]
    params:
      skill: { type: id, of: field, where: "'skill' in item.tags" }
      opposition: { type: integer, optional: true }
      harm: { type: enum, values: [physical, mental], optional: true }
      weapon: { type: integer, min: 0, default: 0 }
    participants:
      target:
        max: 1
        fields:
          skills.athletics: { type: integer, default: 0 }
          skills.fight: { type: integer, default: 0 }
          conflict.takenOut: { type: boolean, default: false }
      helper: {}
    steps:
      - { id: out, kind: outcome, when: conflict.takenOut, result: "'is-out'" }
      - id: nobody
        kind: outcome
        when: countList(participants.target, x.conflict.takenOut) > 0
        result: "'other-is-out'"
      - id: start
        kind: branch
        cases:
          - when: true
            flags:
              harm: >-
                has(params.harm) ? params.harm
                  : params.skill.id in [@skills.provoke, @skills.deceive] ? 'mental' : 'physical'
              weapon: >-
                max(params.weapon, !ratings.weaponArmor ? 0 : maxCopies(
                  copy.fields.weapon * copy.state.ranks,
                  copy.type == 'extra' && has(copy.fields.weaponSkill)
                    && copy.fields.weaponSkill == params.skill.id))
      - id: roll
        kind: action
        use: attempt
        params:
          skill: params.skill
          action: "'attack'"
          opposition: 'has(params.opposition) ? params.opposition : null'
          against: >-
            flags.harm == 'mental' ? @skills.will
              : params.skill.id == @skills.fight
                && countList(participants.target, x.skills.fight > x.skills.athletics) > 0
              ? @skills.fight : @skills.athletics
        participants: { helper: participants.helper, opponent: participants.target }
      - id: resolve
        kind: branch
        cases:
          - when: steps.roll.result == 'fail'
            steps:
              - id: counter
                kind: changes
                each: target
                when: steps.roll.data.shifts <= -3
                to: target
                changes:
                  - type: addItem
                    entry:
                      item: '@advantages.advantage'
                      state: { label: "'Boost'", kind: "'boost'" }
              - id: miss
                kind: outcome
                result: "steps.roll.data.shifts <= -3 ? 'countered' : 'missed'"
          - when: steps.roll.result == 'tie' && flags.weapon == 0
            steps:
              - { id: tieBoost, kind: action, use: gain-boost }
              - { id: glance, kind: outcome, result: "'glanced'" }
          - when: steps.roll.result != 'rolled'
            flags: { shifts: steps.roll.data.shifts + flags.weapon }
            steps:
              - id: style
                kind: choice
                when: steps.roll.result == 'style'
                recommend: "'full'"
                options:
                  - id: full
                  - id: trade
                    flags: { shifts: flags.shifts - 1 }
                    changes:
                      - type: addItem
                        entry:
                          item: '@advantages.advantage'
                          state: { label: "'Boost'", kind: "'boost'" }
              - id: harm
                kind: action
                each: target
                as: participant
                use: take-hit
                params: { shifts: flags.shifts, harm: flags.harm }
              # Whoever causes a consequence may invoke it once for free.
              - id: spoils
                kind: changes
                each: target
                changes:
                  - type: addItem
                    when: has(steps.harm.data.consequences)
                    entry:
                      item: '@advantages.advantage'
                      state:
                        label: "'Their consequence'"
                        kind: "'consequence'"
                        invokes: steps.harm.data.consequences
                  - type: addItem
                    when: steps.harm.result == 'stopped'
                    entry:
                      item: '@advantages.advantage'
                      state: { label: "'Boost'", kind: "'boost'" }
              - id: end
                kind: outcome
                result: >-
                  !has(steps.harm) ? 'hit'
                    : steps.harm[0].result == 'taken-out' ? 'taken-out'
                    : steps.harm[0].result == 'stopped' ? 'glanced' : 'hit'
                data: { shifts: flags.shifts }

  - id: defend
    tags: [outcome, defend]
    results: [stylish, riposte, avoided, glanced, beaten, hit, taken-out, is-out]
    params:
      skill: { type: id, of: field, where: "'skill' in item.tags" }
      opposition: { type: integer, optional: true }
      harm: { type: enum, values: [physical, mental], optional: true }
      weapon: { type: integer, min: 0, default: 0 }
      absorb: { type: boolean, default: true }
    participants:
      attacker: { max: 1 }
      helper: {}
    steps:
      - { id: out, kind: outcome, when: conflict.takenOut, result: "'is-out'" }
      - id: roll
        kind: action
        use: attempt
        params:
          skill: params.skill
          action: "'defend'"
          opposition: 'has(params.opposition) ? params.opposition : null'
        participants: { helper: participants.helper }
      - id: resolve
        kind: branch
        cases:
          - when: steps.roll.result == 'style'
            steps:
              - id: style
                kind: choice
                when: params.skill.id == @skills.fight && @stunts.riposte in stunts.held
                options: [{ id: boost }, { id: riposte }]
                recommend: "'boost'"
              - id: strike
                kind: action
                each: attacker
                when: has(steps.style) && steps.style.picked == 'riposte'
                as: participant
                use: take-hit
                params: { shifts: 2 }
              - id: riposte
                kind: outcome
                when: has(steps.style) && steps.style.picked == 'riposte'
                result: "'riposte'"
              - { id: boost, kind: action, use: gain-boost }
              - { id: stylish, kind: outcome, result: "'stylish'" }
          - when: steps.roll.result == 'succeed'
            steps:
              - { id: avoided, kind: outcome, result: "'avoided'" }
          - when: steps.roll.result != 'rolled'
            flags:
              shifts: >-
                params.weapon + max(-steps.roll.data.shifts,
                  params.absorb && params.skill.id == @skills.physique
                    && @stunts.take-the-blow in stunts.held ? 1 : 0)
            steps:
              - id: harm
                kind: action
                when: params.absorb && flags.shifts > 0
                use: take-hit
                params:
                  shifts: flags.shifts
                  harm: >-
                    has(params.harm) ? params.harm
                      : params.skill.id in [@skills.will, @skills.empathy, @skills.lore,
                        @skills.investigate, @skills.rapport, @skills.deceive, @skills.contacts]
                      ? 'mental' : 'physical'
              - id: result
                kind: branch
                cases:
                  - when: flags.shifts == 0 || has(steps.harm) && steps.harm.result == 'stopped'
                    flags: { result: "'glanced'" }
                  - when: has(steps.harm)
                    flags: { result: "steps.harm.result == 'taken-out' ? 'taken-out' : 'hit'" }
                else:
                  flags: { result: "'beaten'" }
              - id: theirBoost
                kind: changes
                each: attacker
                when: flags.result == 'glanced'
                to: attacker
                changes:
                  - type: addItem
                    entry:
                      item: '@advantages.advantage'
                      state: { label: "'Boost'", kind: "'boost'" }
              - id: theirInvocation
                kind: changes
                each: attacker
                when: has(steps.harm) && has(steps.harm.data.consequences)
                to: attacker
                changes:
                  - type: addItem
                    entry:
                      item: '@advantages.advantage'
                      state:
                        label: "'Their consequence'"
                        kind: "'consequence'"
                        invokes: steps.harm.data.consequences
              - { id: end, kind: outcome, result: flags.result, data: { shifts: flags.shifts } }

  - id: oppose
    tags: [outcome, oppose]
    results: [stopped, costly, passed, is-out]
    params:
      skill: { type: id, of: field, where: "'skill' in item.tags" }
      opposition: { type: integer, optional: true }
    participants:
      helper: {}
    steps:
      - { id: out, kind: outcome, when: conflict.takenOut, result: "'is-out'" }
      - id: roll
        kind: action
        use: attempt
        params:
          skill: params.skill
          action: "'oppose'"
          opposition: 'has(params.opposition) ? params.opposition : null'
        participants: { helper: participants.helper }
      - id: end
        kind: outcome
        when: steps.roll.result != 'rolled'
        result: >-
          steps.roll.result == 'fail' ? 'passed' : steps.roll.result == 'tie' ? 'costly' : 'stopped'

  - id: concede
    tags: [conflict]
    results: [conceded, is-out]
    params:
      consequences: { type: integer, min: 0, optional: true }
    steps:
      - { id: out, kind: outcome, when: conflict.takenOut, result: "'is-out'" }
      - id: reward
        kind: changes
        changes:
          - type: adjust
            field: fatePoints.current
            by: >-
              1 + (has(params.consequences) ? params.consequences
                : countCopies(copy.type == 'consequence' && copy.state.conflict))
          # Each consequence pays once.
          - type: setState
            copies: { type: consequence, where: self.conflict }
            key: conflict
            value: false
      - { id: end, kind: outcome, result: "'conceded'" }

  - id: move
    tags: [conflict]
    results: [free, moved, costly, blocked, is-out]
    params:
      zones: { type: integer, min: 1, default: 1 }
      hindered: { type: boolean, default: false }
      skill: { type: id, of: field, where: "'skill' in item.tags", optional: true }
      opposition: { type: integer, optional: true }
    steps:
      - { id: out, kind: outcome, when: conflict.takenOut, result: "'is-out'" }
      - id: free
        kind: outcome
        when: >-
          countCopies(copy.item == @extras.super-speed) > 0 || !params.hindered
            && params.zones <= ('homebrew:stunts.sprinter' in stunts.held ? 2 : 1)
        result: "'free'"
      - id: roll
        kind: action
        use: overcome
        params:
          skill: 'has(params.skill) ? params.skill.id : @skills.athletics'
          opposition: 'has(params.opposition) ? params.opposition : params.zones'
      - id: end
        kind: outcome
        result: >-
          steps.roll.data.shifts > 0 ? 'moved' : steps.roll.data.shifts == 0 ? 'costly' : 'blocked'

  - id: contest-exchange
    tags: [contest]
    results: [won, victory, twist, behind, lost, is-out]
    params:
      skill: { type: id, of: field, where: "'skill' in item.tags" }
      opposition: { type: integer, optional: true }
      speed: { type: boolean, default: false }
      against: { type: id, of: field, where: "'skill' in item.tags", optional: true }
    participants:
      opponent:
        max: 1
        fields:
          contest.victories: { type: integer, default: 0 }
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
          against: 'has(params.against) ? params.against.id : params.skill.id'
        participants: { helper: participants.helper, opponent: participants.opponent }
      - id: verdict
        kind: choice
        when: steps.roll.result == 'rolled'
        recommend: "'succeed'"
        options:
          - { id: style, flags: { shifts: 3 } }
          - { id: succeed, flags: { shifts: 1 } }
          - { id: tie, flags: { shifts: 0 } }
          - { id: fail, flags: { shifts: -1 } }
      - id: margin
        kind: branch
        cases:
          - { when: '!has(steps.verdict)', flags: { shifts: steps.roll.data.shifts } }
      - id: score
        kind: branch
        cases:
          - when: >-
              flags.shifts == 0 && params.speed && countCopies(copy.type == 'stunt'
                && copy.fields.contestTie
                && (!has(copy.fields.skill) || copy.fields.skill == params.skill.id)) > 0
            flags: { gain: 1 }
        else:
          flags:
            gain: 'flags.shifts >= 3 ? 2 : flags.shifts <= -3 ? -2 : max(-1, min(1, flags.shifts))'
      - id: mine
        kind: changes
        when: flags.gain > 0
        changes:
          - { type: adjust, field: contest.victories, by: flags.gain }
      - id: theirs
        kind: changes
        each: opponent
        when: flags.gain < 0
        to: opponent
        changes:
          - { type: adjust, field: contest.victories, by: -flags.gain }
      - id: end
        kind: outcome
        result: >-
          flags.gain == 0 ? 'twist'
            : flags.gain > 0 ? (contest.victories + flags.gain >= 3 ? 'won' : 'victory')
            : countList(participants.opponent, x.contest.victories - flags.gain >= 3) > 0 ? 'lost'
            : 'behind'

  - id: end-contest
    tags: [contest]
    available: contest.victories > 0
    steps:
      - id: wipe
        kind: changes
        changes:
          - { type: set, field: contest.victories, value: 0 }
