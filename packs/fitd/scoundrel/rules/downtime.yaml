fields:
  downtime.activities:
    type: integer
    formula: 'has(links.crew) ? links.crew.members.downtime : 2'

actions:
  - id: start-downtime
    tags: [downtime]
    results: [started, is-gone]
    steps:
      - { id: gone, kind: outcome, when: retiredOrDead, result: "'is-gone'" }
      - id: refresh
        kind: changes
        changes:
          - { type: set, field: armor.special, value: false, when: armor.special }
      - { id: done, kind: outcome, result: "'started'", data: { activities: downtime.activities } }

  - id: extra-activity
    tags: [downtime]
    results: { bands: refusal }
    steps:
      - { id: gone, kind: outcome, when: retiredOrDead, result: "'is-gone'" }
      - id: activity
        kind: choice
        recommend: options[0]
        options:
          - id: coin
            when: coin > 0
            changes:
              - { type: adjust, field: coin, by: -1 }
          - id: rep
            to: { link: crew }
            changes:
              - { type: adjust, field: 'fitd-crew:rep.current', by: -1, when: has(links.crew) }

  # Coin raises a downtime result by a level each. Past a critical, a level costs `beyond` coin,
  # and 0 means that it can't be bought. Never offered by itself.
  - id: buy-result
    available: false
    params:
      level: { type: integer, min: 0, max: 3 }
      beyond: { type: integer, default: 0, min: 0 }
    results: { bands: action }
    steps:
      - id: prices
        kind: branch
        cases:
          - when: true
            flags:
              spent: 0
              gap: 3 - params.level
              useful: >-
                filterList([1, 2, 3, 4], x <= coin && (x + params.level <= 3
                || params.beyond > 0 && (x + params.level - 3) % params.beyond == 0))
      - id: spend
        kind: choice
        when: size(flags.useful) > 0
        recommend: "'keep'"
        options:
          - { id: keep }
          - { id: one, when: 1 in flags.useful, flags: { spent: 1 } }
          - { id: two, when: 2 in flags.useful, flags: { spent: 2 } }
          - { id: three, when: 3 in flags.useful, flags: { spent: 3 } }
          - { id: four, when: 4 in flags.useful, flags: { spent: 4 } }
        changes:
          - { type: adjust, field: coin, by: -flags.spent, when: flags.spent > 0 }
      - id: done
        kind: outcome
        result: "['failure', 'partial', 'success', 'critical'][min(3, params.level + flags.spent)]"
        data:
          level: >-
            flags.spent <= flags.gap ? params.level + flags.spent
            : 3 + floor((flags.spent - flags.gap) / params.beyond)

  - id: recovery-roll
    tags: [downtime]
    params:
      dots: { type: integer, min: 0 }
      treatment: { type: enum, values: [healer, self, none], default: healer }
    results: { bands: action }
    steps:
      - { id: gone, kind: outcome, when: retiredOrDead, result: "'is-gone'" }
      - id: strain
        kind: changes
        when: params.treatment != 'healer'
        changes:
          - { type: adjust, field: stress.current, by: "params.treatment == 'self' ? 2 : 1" }
      - id: pool
        kind: roll
        bands: fortune
        tags: [recovery-roll]
        parts:
          - { dice: "(params.treatment == 'none' ? 0 : params.dots)d6kh1", ifEmpty: 2d6kl1 }
      - { id: improve, kind: action, use: buy-result, params: { level: steps.pool.bandValue } }
      - id: mend
        kind: action
        use: heal
        params: { ticks: '[1, 2, 3, 5][steps.improve.data.level]' }
      - id: done
        kind: outcome
        result: steps.improve.result
        data: { ticks: steps.mend.data.ticks }

  - id: heal
    tags: [basic]
    params:
      ticks: { type: integer, min: 1 }
    results: [ticked, healed, is-gone]
    steps:
      - { id: gone, kind: outcome, when: retiredOrDead, result: "'is-gone'" }
      - id: clock
        kind: branch
        cases:
          - when: true
            flags: { filled: floor((healing.current + params.ticks) / healing.max) }
      - id: mend
        kind: changes
        changes:
          - type: set
            field: healing.current
            value: (healing.current + params.ticks) % healing.max
          - type: removeItem
            when: flags.filled > 0
            copies: { type: harm, where: self.level <= flags.filled }
          - type: adjustState
            when: flags.filled > 0
            copies: { type: harm, where: self.level > flags.filled }
            key: level
            by: -flags.filled
      - id: done
        kind: outcome
        result: "flags.filled > 0 ? 'healed' : 'ticked'"
        data: { ticks: params.ticks }

  - id: indulge-vice
    tags: [downtime]
    results: [relieved, overindulged, is-gone]
    steps:
      - { id: gone, kind: outcome, when: retiredOrDead, result: "'is-gone'" }
      - id: pool
        kind: roll
        tags: [vice-roll]
        parts:
          - dice: (min(attributes.insight, attributes.prowess, attributes.resolve))d6kh1
            ifEmpty: 2d6kl1
      - id: relief
        kind: changes
        when: stress.current > 0
        changes:
          - { type: adjust, field: stress.current, by: '-min(stress.current, steps.pool.total)' }
      - id: excess
        kind: choice
        when: steps.pool.total > stress.current
        recommend: "'trouble'"
        options:
          - { id: trouble }
          - id: brag
            to: { link: crew }
            changes:
              - { type: adjust, field: 'fitd-crew:heat.current', by: 2, when: has(links.crew) }
          - id: lost
            changes:
              - { type: removeItem, copies: { type: harm } }
              - { type: set, field: healing.current, value: 0, when: healing.current > 0 }
          - id: tapped
            changes:
              - { type: set, field: vice.purveyor, value: "''" }
      - id: done
        kind: outcome
        result: "steps.pool.total > stress.current ? 'overindulged' : 'relieved'"

  - id: leave-prison
    tags: [downtime]
    available: prison.serving
    steps:
      - id: release
        kind: changes
        changes:
          - { type: set, field: prison.serving, value: false }

  - id: ignore-vice
    tags: [downtime]
    available: trauma.current > 0
    results: { bands: refusal }
    steps:
      - { id: gone, kind: outcome, when: retiredOrDead, result: "'is-gone'" }
      - id: craving
        kind: changes
        changes:
          - { type: adjust, field: stress.current, by: trauma.current }

  - id: train
    tags: [downtime]
    params:
      track: { type: enum, values: [insight, prowess, resolve, playbook] }
      upgrade: { type: boolean, default: false }
    results: { bands: refusal }
    steps:
      - { id: gone, kind: outcome, when: retiredOrDead, result: "'is-gone'" }
      - id: mark
        kind: changes
        changes:
          - type: adjust
            field: { formula: "'xp.' + params.track" }
            by: >-
              params.upgrade || fieldOf('crew.training.{training}',
              params.track == 'playbook' ? 'personal' : params.track) > 0 ? 2 : 1

  - id: acquire-asset
    tags: [downtime]
    params:
      tier: { type: integer, min: 0, optional: true }
      again: { type: boolean, default: false }
      minQuality: { type: integer, min: 0, optional: true }
      restricted: { type: boolean, default: false }
    results: [acquired, too-poor, is-gone]
    steps:
      - { id: gone, kind: outcome, when: retiredOrDead, result: "'is-gone'" }
      - id: setup
        kind: branch
        cases:
          - { when: has(params.tier), flags: { tier: params.tier } }
        else: { flags: { tier: crew.tier } }
      - id: pool
        kind: roll
        bands: asset
        tags: [asset-roll]
        parts:
          - { dice: '(flags.tier + (params.again ? 1 : 0))d6kh1', ifEmpty: 2d6kl1 }
      - id: improve
        kind: action
        use: buy-result
        params: { level: steps.pool.bandValue, beyond: 2 }
      - id: appraise
        kind: branch
        cases:
          - { when: true, flags: { quality: 'max(0, flags.tier + steps.improve.data.level - 1)' } }
      - id: refused
        kind: outcome
        when: has(params.minQuality) && flags.quality < params.minQuality
        result: "'too-poor'"
        data: { quality: flags.quality }
      - id: heat
        kind: changes
        when: params.restricted && has(links.crew)
        to: { link: crew }
        changes:
          - { type: adjust, field: 'fitd-crew:heat.current', by: 2 }
      - { id: done, kind: outcome, result: "'acquired'", data: { quality: flags.quality } }

  - id: reduce-heat
    tags: [downtime]
    params:
      rating: { type: id, of: field, where: "'rating' in item.tags" }
    results: { bands: action }
    steps:
      - { id: gone, kind: outcome, when: retiredOrDead, result: "'is-gone'" }
      - id: effort
        kind: action
        use: action-roll
        params: { rating: params.rating.id, downtime: true }
        situational: { reducingHeat: true }
      - { id: improve, kind: action, use: buy-result, params: { level: steps.effort.data.level } }
      - id: amount
        kind: branch
        cases:
          - { when: true, flags: { heat: '[1, 2, 3, 5][steps.improve.data.level]' } }
      - id: cool
        kind: changes
        when: has(links.crew)
        to: { link: crew }
        changes:
          - { type: adjust, field: 'fitd-crew:heat.current', by: -flags.heat }
      - { id: done, kind: outcome, result: steps.improve.result, data: { heat: flags.heat } }

  # Money moves with `set`, which is refused out of range. An `adjust` would clamp and lose coin.
  - id: stash-coin
    tags: [experience]
    params:
      coin: { type: integer, min: 1 }
    steps:
      - id: move
        kind: changes
        changes:
          - { type: set, field: coin, value: coin - params.coin }
          - { type: set, field: stash, value: stash + params.coin }

  - id: withdraw-stash
    tags: [experience]
    params:
      coin: { type: integer, min: 1 }
    steps:
      - id: move
        kind: changes
        changes:
          - { type: set, field: stash, value: stash - params.coin * 2 }
          - { type: set, field: coin, value: coin + params.coin }

  - id: crew-profits
    tags: [experience]
    available: has(links.crew)
    steps:
      - id: share
        kind: changes
        changes:
          - { type: adjust, field: stash, by: crew.tier + 2 }
