tags: [entanglement-roll]

actions:
  - id: entanglement-roll
    tags: [downtime]
    results:
      [arrest, cooperation, demonic-notice, flipped, gang-trouble, interrogation, questioning,
        reprisals, rivals, show-of-force, unquiet-dead, usual-suspects]
    steps:
      - id: pool
        kind: roll
        tags: [entanglement-roll]
        parts:
          - { dice: (wanted.current)d6kh1, ifEmpty: 2d6kl1 }
      # Heat picks the group of three (0 to 3, 4 or 5, 6 and up), and the roll picks within it.
      - id: table
        kind: branch
        cases:
          - when: true
            flags:
              drawn: >-
                [['gang-trouble', 'usual-suspects'], ['rivals', 'unquiet-dead'], ['cooperation'],
                ['gang-trouble', 'questioning'], ['reprisals', 'unquiet-dead'], ['show-of-force'],
                ['flipped', 'interrogation'], ['demonic-notice', 'show-of-force'], ['arrest']][
                (heat.current <= 3 ? 0 : heat.current <= 5 ? 3 : 6)
                + (steps.pool.total <= 3 ? 0 : steps.pool.total <= 5 ? 1 : 2)]
      - { id: single, kind: outcome, when: size(flags.drawn) == 1, result: 'flags.drawn[0]' }
      - id: pick
        kind: choice
        recommend: >-
          flags.drawn[flags.drawn[0] == 'gang-trouble' && cohorts.boxes == 0 ? 1 : 0]
        options:
          - { id: demonic-notice, when: "'demonic-notice' in flags.drawn" }
          - { id: flipped, when: "'flipped' in flags.drawn" }
          - { id: gang-trouble, when: "'gang-trouble' in flags.drawn" }
          - { id: interrogation, when: "'interrogation' in flags.drawn" }
          - { id: questioning, when: "'questioning' in flags.drawn" }
          - { id: reprisals, when: "'reprisals' in flags.drawn" }
          - { id: rivals, when: "'rivals' in flags.drawn" }
          - { id: show-of-force, when: "'show-of-force' in flags.drawn" }
          - { id: unquiet-dead, when: "'unquiet-dead' in flags.drawn" }
          - { id: usual-suspects, when: "'usual-suspects' in flags.drawn" }
      - { id: done, kind: outcome, result: steps.pick.picked }

  - id: resolve-entanglement
    tags: [downtime]
    params:
      entanglement:
        type: enum
        values:
          [arrest, cooperation, demonic-notice, flipped, gang-trouble, interrogation, questioning,
            reprisals, rivals, show-of-force, unquiet-dead, usual-suspects]
      tier: { type: integer, min: 0, max: 6, optional: true }
      dice: { type: integer, default: 2, min: 0 }
    participants:
      member: { max: 1, pack: fitd-scoundrel }
    results: [resolved, avoided, play-it-out, harmed]
    steps:
      - id: spared
        kind: outcome
        when: params.entanglement == 'cooperation' && allies == 0
        result: "'avoided'"
      - id: faction
        kind: choice
        prefer: -self.status
        options:
          copies:
            type: faction
            where: >-
              params.entanglement == 'cooperation' && self.status == 3
              || params.entanglement == 'rivals' && self.status == 0
              || params.entanglement in ['reprisals', 'show-of-force'] && self.status < 0
      - id: setup
        kind: branch
        cases:
          - when: true
            flags:
              trouble: params.entanglement
              tier: 'has(params.tier) ? params.tier : has(steps.faction) ? steps.faction.self.tier : 1'
              claims: countCopies(copy.type == 'claim')
              coin: 0
              rep: 0
              heat: 0
              status: 0
      # Only what the crew can afford is offered.
      - id: answer
        kind: choice
        recommend: options[0]
        options:
          - id: bribe-arrest
            when: flags.trouble == 'arrest' && coin.current >= wanted.current + 3
            flags: { coin: wanted.current + 3 }
          - { id: hand-over, when: flags.trouble == 'arrest', flags: { heat: -heat.current } }
          - { id: do-favor, when: flags.trouble == 'cooperation' }
          - id: forfeit-rep
            when: flags.trouble in ['cooperation', 'rivals'] && rep.current >= flags.tier
            flags: { rep: flags.tier }
          - id: forfeit-coin
            when: flags.trouble == 'rivals' && coin.current >= flags.tier
            flags: { coin: flags.tier }
          - { id: refuse, when: "flags.trouble in ['cooperation', 'rivals']", flags: { status: -1 } }
          - id: hide
            when: flags.trouble == 'demonic-notice' && rep.current >= 3
            flags: { rep: 3 }
          - { id: bargain, when: flags.trouble == 'demonic-notice' }
          - id: lose-face
            when: flags.trouble == 'gang-trouble' && rep.current > tier
            flags: { rep: tier + 1 }
          - { id: make-example, when: flags.trouble == 'gang-trouble' }
          - id: bribe-three
            when: flags.trouble == 'interrogation' && coin.current >= 3
            flags: { coin: 3 }
          - { id: talk, when: flags.trouble == 'interrogation', flags: { heat: 3 } }
          - id: bribe-two
            when: flags.trouble == 'questioning' && coin.current >= 2
            flags: { coin: 2 }
          - id: bribe-one
            when: flags.trouble == 'usual-suspects' && coin.current >= 1
            flags: { coin: 1 }
          - { id: chance-it, when: "flags.trouble in ['questioning', 'usual-suspects']" }
          - id: apologize
            when: flags.trouble == 'reprisals' && min(rep.current, coin.current) >= flags.tier
            flags: { coin: flags.tier, rep: flags.tier }
          - { id: give-claim, when: flags.trouble == 'show-of-force' && flags.claims > 0 }
          - { id: give-hold, when: flags.trouble == 'show-of-force' && flags.claims == 0 }
          - { id: war, when: flags.trouble == 'show-of-force', flags: { status: -6 } }
          - { id: play }
      - id: nerve
        kind: roll
        when: steps.answer.picked == 'chance-it'
        bands: fortune
        parts:
          - { dice: (params.dice)d6kh1, ifEmpty: 2d6kl1 }
      - id: talked
        kind: branch
        when: has(steps.nerve)
        cases:
          - { when: steps.nerve.band == 'failure', flags: { heat: 2 } }
          - when: steps.nerve.band == 'partial' && flags.trouble == 'questioning'
            flags: { heat: 1 }
      - id: claim
        kind: choice
        when: steps.answer.picked == 'give-claim'
        options: { copies: { type: claim } }
        recommend: options[size(options) - 1]
        changes:
          - { type: removeItem, entry: picked }
      - { id: slip, kind: action, when: steps.answer.picked == 'give-hold', use: lose-hold }
      - id: pay
        kind: changes
        changes:
          - { type: adjust, field: coin.current, by: -flags.coin, when: flags.coin > 0 }
          - { type: adjust, field: rep.current, by: -flags.rep, when: flags.rep > 0 }
          - { type: adjust, field: heat.current, by: flags.heat, when: flags.heat != 0 }
          - type: setState
            when: has(steps.faction) && flags.status != 0
            entry: { formula: steps.faction.picked }
            key: status
            value: max(-3, steps.faction.self.status + flags.status)
      - id: custody
        kind: branch
        cases:
          - when: true
            flags:
              harmed: >-
                steps.answer.picked == 'talk' || flags.trouble == 'usual-suspects'
                && has(steps.nerve) && steps.nerve.band == 'partial'
      - id: beating
        kind: changes
        each: member
        when: flags.harmed
        to: member
        changes:
          - type: addItem
            entry: { item: "'fitd-scoundrel:harm.beaten'", state: { level: 2 } }
          - { type: set, field: 'fitd-scoundrel:healing.current', value: 0 }
      - id: done
        kind: outcome
        result: "steps.answer.picked == 'play' ? 'play-it-out' : flags.harmed ? 'harmed' : 'resolved'"
