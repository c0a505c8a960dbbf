tags: [tier-roll, engagement-roll, incarceration-roll]

resultBands:
  fortune:
    value: "roll.total <= 3 ? 0 : roll.total <= 5 ? 1 : roll.empty || count(roll.faces, 6) < 2 ? 2 : 3"
    bands:
      - { id: critical, when: roll.value == 3 }
      - { id: success, when: roll.value == 2 }
      - { id: partial, when: roll.value == 1 }
      - { id: failure, when: true }
  # The same levels, named for what they mean in these two rolls.
  engagement:
    value: "roll.total <= 3 ? 0 : roll.total <= 5 ? 1 : roll.empty || count(roll.faces, 6) < 2 ? 2 : 3"
    bands:
      - { id: critical, when: roll.value == 3 }
      - { id: success, when: roll.value == 2 }
      - { id: partial, when: roll.value == 1 }
      - { id: failure, when: true }
  incarceration:
    value: "roll.total <= 3 ? 0 : roll.total <= 5 ? 1 : roll.empty || count(roll.faces, 6) < 2 ? 2 : 3"
    bands:
      - { id: critical, when: roll.value == 3 }
      - { id: success, when: roll.value == 2 }
      - { id: partial, when: roll.value == 1 }
      - { id: failure, when: true }

actions:
  - id: tier-roll
    tags: [basic]
    params:
      modifier: { type: integer, default: 0 }
    results: { bands: fortune }
    steps:
      - id: pool
        kind: roll
        bands: fortune
        tags: [tier-roll]
        parts:
          - { dice: '(max(0, tier + params.modifier))d6kh1', ifEmpty: 2d6kl1 }
      - { id: done, kind: outcome, result: steps.pool.band }

  - id: engagement-roll
    tags: [score]
    params:
      plan: { type: enum, values: [assault, deception, occult, social, stealth, transport] }
      modifier: { type: integer, default: 0 }
      murder: { type: boolean, default: false }
      woven: { type: boolean, default: false }
    results: { bands: engagement }
    steps:
      - id: pool
        kind: roll
        bands: engagement
        tags: [engagement-roll]
        parts:
          - dice: >-
              (max(0, 1 + params.modifier + fieldOf('engagement.{plan}', params.plan)
              + (params.murder && params.plan in ['stealth', 'deception'] ? engagement.murder : 0)
              + (params.woven ? 1 : 0)))d6kh1
            ifEmpty: 2d6kl1
      - { id: done, kind: outcome, result: steps.pool.band }

  - id: payoff
    tags: [score]
    params:
      coin: { type: integer, min: 0 }
      heat: { type: integer, default: 2, min: 0 }
      targetTier: { type: integer, min: 0, max: 6, optional: true }
      rep: { type: integer, min: 0, optional: true }
      operation: { type: id, of: operation, optional: true }
      targets: { type: enum, values: [none, lower-class, high-class], default: none }
      quiet: { type: boolean, default: false }
      highProfile: { type: boolean, default: false }
      hostileTurf: { type: boolean, default: false }
      killing: { type: boolean, default: false }
      tithe: { type: boolean, default: false }
    results: [settled]
    steps:
      - id: worth
        kind: branch
        cases:
          - { when: has(params.rep), flags: { worth: params.rep } }
          - { when: has(params.targetTier), flags: { worth: 'max(0, 2 + params.targetTier - tier)' } }
        else: { flags: { worth: 2 } }
      - id: totals
        kind: branch
        cases:
          - when: true
            flags:
              rep: >-
                min(max(0, rep.max - rep.current),
                (!params.quiet ? flags.worth : rep.quiet ? ceil(flags.worth / 2) : 0) + payoff.rep)
              coin: >-
                max(0, params.coin - (params.tithe ? tier + 1 : 0)
                + sumCopies(copy.fields.payoffCoin, copy.type == 'claim' && !lair.lost
                && (params.targets != 'none' && copy.fields.payoffTargets == params.targets
                || has(params.operation) && params.operation in copy.fields.payoffOperations)))
              heat: >-
                max(0, params.heat + payoff.heat + (params.killing ? heat.killing : 0)
                + count([params.highProfile, params.hostileTurf], true))
      - id: settle
        kind: changes
        changes:
          - { type: adjust, field: rep.current, by: flags.rep, when: flags.rep > 0 }
          - { type: adjust, field: coin.current, by: flags.coin, when: flags.coin > 0 }
          - { type: adjust, field: heat.current, by: flags.heat, when: flags.heat > 0 }
      - id: overflowing
        kind: outcome
        when: coin.current + flags.coin > coin.max
        result: "'settled'"
        data: { coinToShareOut: coin.current + flags.coin - coin.max }
      - { id: done, kind: outcome, result: "'settled'" }

  - id: crew-downtime
    tags: [downtime]
    results: [ended]
    steps:
      - id: perks
        kind: changes
        changes:
          - type: adjust
            when: downtime.heat != 0 && heat.current > 0
            field: heat.current
            by: downtime.heat
          - type: adjust
            when: downtime.rep > 0 && heat.current + downtime.heat <= 0 && rep.current < rep.max
            field: rep.current
            by: downtime.rep
      - { id: done, kind: outcome, result: "'ended'" }

  - id: incarceration-roll
    tags: [downtime]
    params:
      modifier: { type: integer, default: 0 }
    participants:
      prisoner: { max: 1, pack: fitd-scoundrel }
    results: { bands: incarceration }
    steps:
      - id: convicted
        kind: changes
        changes:
          - { type: adjust, field: wanted.current, by: -1, when: wanted.current > 0 }
          - { type: set, field: heat.current, value: 0, when: heat.current > 0 }
      - id: pool
        kind: roll
        bands: incarceration
        tags: [incarceration-roll]
        parts:
          - { dice: '(max(0, prison.tier + prison.dice + params.modifier))d6kh1', ifEmpty: 2d6kl1 }
      - id: scarred
        kind: changes
        when: steps.pool.band == 'failure' && !prison.noTrauma
        to: prisoner
        changes:
          - { type: adjust, field: 'fitd-scoundrel:trauma.current', by: 1 }
      - id: jailed
        kind: changes
        each: prisoner
        to: prisoner
        changes:
          - { type: set, field: 'fitd-scoundrel:prison.serving', value: true }
      - id: renown
        kind: changes
        when: steps.pool.band == 'critical' && rep.current < rep.max
        changes:
          - { type: adjust, field: rep.current, by: 'min(3, rep.max - rep.current)' }
      - id: claim
        kind: choice
        when: steps.pool.bandValue >= 2
        options:
          content:
            type: claim
            # Of the prison claims, only Smuggling can be held twice.
            where: >-
              item.prison ? countCopies(copy.item == item.id) < (item.id == @claims.smuggling ? 2 : 1)
              : !item.turf && !(item.id in crewType.claims)
        prefer: 'item.prison ? 1 : 0'
        changes:
          - { type: addItem, entry: { item: picked.id, state: { allied: '!picked.item.prison' } } }
      - id: friend
        kind: choice
        when: steps.pool.bandValue >= 2
        options: { copies: { type: faction, where: self.status < 3 } }
        prefer: self.status
        changes:
          - { type: adjustState, entry: picked, key: status, by: 1 }
      - id: done
        kind: outcome
        result: steps.pool.band
        data:
          sentence: >-
            ['weeks', 'up to two months', 'months', 'up to two years', 'life or death'][
            max(0, wanted.current - (prison.parole ? 1 : 0))]
