tags:
  # Rolls and steps.
  - action-roll.downtime
  - resistance-roll
  - recovery-roll
  - vice-roll
  - fortune-roll
  - asset-roll
  - hampered
  - gambit
  - push-cost
  # Where an action is listed.
  - basic
  - score
  - downtime
  - project
  - ability

rollTallies: [effect, resultLevel]

# The value counts result levels from 0 to 3, so that downtime actions can index tables by it.
# No roll lands on a band that is never true. It names a refusal for the actions that use the set.
resultBands:
  refusal: [{ id: is-gone, when: true }]
  action:
    value: >-
      max(0, min(3, roll.tallies.resultLevel + (roll.total <= 3 ? 0 : roll.total <= 5 ? 1
      : roll.empty || count(roll.faces, 6) < 2 ? 2 : 3)))
    bands:
      - { id: is-gone, when: false }
      - { id: helper-is-gone, when: false }
      - { id: critical, when: roll.value >= 3 }
      - { id: success, when: roll.value >= 2 }
      - { id: partial, when: roll.value >= 1, success: true }
      - { id: failure, when: true }
  # The same levels where nothing has to be beaten: luck and healing only go better or worse, an asset
  # has a quality, and resisting never fails.
  fortune:
    value: >-
      max(0, min(3, roll.tallies.resultLevel + (roll.total <= 3 ? 0 : roll.total <= 5 ? 1
      : roll.empty || count(roll.faces, 6) < 2 ? 2 : 3)))
    bands:
      - { id: critical, when: roll.value >= 3 }
      - { id: success, when: roll.value >= 2 }
      - { id: partial, when: roll.value >= 1 }
      - { id: failure, when: true }
  asset:
    value: >-
      max(0, min(3, roll.tallies.resultLevel + (roll.total <= 3 ? 0 : roll.total <= 5 ? 1
      : roll.empty || count(roll.faces, 6) < 2 ? 2 : 3)))
    bands:
      - { id: critical, when: roll.value >= 3 }
      - { id: success, when: roll.value >= 2 }
      - { id: partial, when: roll.value >= 1 }
      - { id: failure, when: true }
  resistance:
    value: >-
      max(0, min(3, roll.tallies.resultLevel + (roll.total <= 3 ? 0 : roll.total <= 5 ? 1
      : roll.empty || count(roll.faces, 6) < 2 ? 2 : 3)))
    bands:
      - { id: is-gone, when: false }
      - { id: critical, when: roll.value >= 3 }
      - { id: success, when: roll.value >= 2 }
      - { id: partial, when: roll.value >= 1 }
      - { id: failure, when: true }

effects:
  # The `assist` switch is the same die, for a helper whose sheet isn't here.
  - id: helper
    target: { rolls: [action-roll] }
    op: rollModifier
    value: { kind: poolDice, count: 1 }
    when: '!situational.assist && has(participants.helper) && size(participants.helper) > 0'

actions:
  - id: action-roll
    tags: [basic]
    params:
      rating: { type: id, of: field, where: "'rating' in item.tags" }
      downtime: { type: boolean, default: false }
      ignoreHarm: { type: boolean, default: false }
    participants:
      helper:
        max: 1
        fields:
          retiredOrDead: { type: boolean, default: false }
          foresight.left: { type: integer, default: 0 }
    results: { bands: action }
    steps:
      - { id: gone, kind: outcome, when: retiredOrDead, result: "'is-gone'" }
      - id: nobody
        kind: outcome
        when: countList(participants.helper, x.retiredOrDead) > 0
        result: "'helper-is-gone'"
      # With level 3 harm and no help, acting at all takes a push of its own.
      - id: hurt
        kind: branch
        cases:
          - when: >-
              !harm.needHelp || params.ignoreHarm || params.downtime || situational.assist
              || size(participants.helper) > 0
            flags: { stuck: false, toAct: 0, forAbility: situational.pushAbility }
          - when: situational.pushAbility && !abilities.pushable
            flags: { stuck: false, toAct: 1, forAbility: false }
        else:
          flags: { stuck: true, toAct: 0, forAbility: situational.pushAbility }
      - id: despite
        kind: choice
        when: flags.stuck
        recommend: "'push'"
        options:
          - { id: push, flags: { toAct: 1 } }
          - { id: helped }
          - { id: unhindered }
      # Pushing for an ability also buys one of the usual benefits, so it isn't paid twice.
      - id: setup
        kind: branch
        cases:
          - when: true
            flags:
              pushes: >-
                flags.toAct + max(flags.forAbility ? 1 : 0,
                (situational.bonusDie == 'push' ? 1 : 0) + (situational.pushEffect ? 1 : 0))
              desperate: situational.position == 'desperate' && !params.downtime
      - id: push
        kind: choice
        tags: [push-cost]
        when: flags.pushes > 0
        recommend: options[0]
        options:
          - id: stress
            changes:
              - { type: adjust, field: stress.current, by: flags.pushes * 2 }
      - id: favor
        kind: choice
        when: countList(participants.helper, x.foresight.left > 0) > 0
        recommend: "'foresight'"
        options: [{ id: foresight }, { id: strain }]
      - id: help
        kind: changes
        when: size(participants.helper) > 0
        to: helper
        changes:
          - type: adjust
            field:
              formula: >-
                has(steps.favor) && steps.favor.picked == 'foresight' ? 'foresight.used'
                : 'stress.current'
            by: 1
      - id: pool
        kind: roll
        bands: action
        tags:
          - action-roll
          - formula: params.rating.tags
          - formula: >-
              params.downtime ? ['action-roll.downtime'] : params.ignoreHarm ? [] : ['hampered']
        parts:
          - { dice: (params.rating.value)d6kh1, ifEmpty: 2d6kl1 }
      - id: aftermath
        kind: changes
        changes:
          - type: adjust
            forEach: keysOf('attribute')
            when: flags.desperate && ('rating.' + x) in params.rating.tags
            field: { formula: "'xp.' + x" }
            by: 1
          - type: set
            when: daredevil.penalty != (flags.desperate && situational.daredevilTrade)
            field: daredevil.penalty
            value: '!daredevil.penalty'
      - id: done
        kind: outcome
        result: steps.pool.band
        data:
          level: steps.pool.bandValue
          position: situational.position
          effect: >-
            ['none', 'limited', 'standard', 'great', 'extreme'][max(0, min(4,
            indexOf(['none', 'limited', 'standard', 'great'], situational.effect)
            + steps.pool.tallies.effect + (steps.pool.band == 'critical' ? 1 : 0)))]

  - id: resistance-roll
    tags: [basic]
    params:
      attribute: { type: id, of: field, where: "'attribute' in item.tags" }
    results: { bands: resistance }
    steps:
      - { id: gone, kind: outcome, when: retiredOrDead, result: "'is-gone'" }
      - id: pool
        kind: roll
        bands: resistance
        tags: [resistance-roll]
        parts:
          - { dice: (params.attribute.value)d6kh1, ifEmpty: 2d6kl1 }
      - id: cost
        kind: branch
        cases:
          - { when: steps.pool.band == 'critical', flags: { stress: -1 } }
        else: { flags: { stress: 6 - steps.pool.total } }
      - id: pay
        kind: changes
        changes:
          - { type: adjust, field: stress.current, by: flags.stress, when: flags.stress != 0 }
          - { type: set, field: daredevil.penalty, value: false, when: daredevil.penalty }
      - { id: done, kind: outcome, result: steps.pool.band, data: { stress: flags.stress } }

  - id: fortune-roll
    tags: [score]
    params:
      dice: { type: integer, min: 0 }
    results: { bands: action }
    steps:
      - id: pool
        kind: roll
        bands: fortune
        tags: [fortune-roll]
        parts:
          - { dice: (params.dice)d6kh1, ifEmpty: 2d6kl1 }
      - { id: done, kind: outcome, result: steps.pool.band }

  - id: flashback
    tags: [score]
    params:
      stress: { type: integer, min: 0 }
      downtime: { type: boolean, default: false }
    results: { bands: refusal }
    steps:
      - { id: gone, kind: outcome, when: retiredOrDead, result: "'is-gone'" }
      - id: strain
        kind: changes
        when: params.stress > 0 && !params.downtime
        changes:
          - { type: adjust, field: stress.current, by: params.stress }
      - { id: activity, kind: action, when: params.downtime, use: extra-activity }

  # For abilities of a table's own that cost stress, with more for each added feature.
  - id: ability-stress
    tags: [basic]
    params:
      cost: { type: integer, min: 0 }
      extra: { type: integer, default: 0, min: 0 }
    results: { bands: refusal }
    steps:
      - { id: gone, kind: outcome, when: retiredOrDead, result: "'is-gone'" }
      - id: strain
        kind: changes
        changes:
          - { type: adjust, field: stress.current, by: params.cost + params.extra }

  - id: new-score
    tags: [score]
    results: { bands: refusal }
    steps:
      - { id: gone, kind: outcome, when: retiredOrDead, result: "'is-gone'" }
      - id: refresh
        kind: changes
        changes:
          - { type: set, field: armor.standard, value: false, when: armor.standard }
          - { type: set, field: armor.heavy, value: false, when: armor.heavy }
          - { type: set, field: armor.special, value: false, when: armor.special }
          - { type: set, field: foresight.used, value: 0, when: foresight.used > 0 }
          - { type: equip, copies: { type: gear, where: self.equipped }, equipped: false }
          - { type: equip, copies: { type: creation, where: self.equipped }, equipped: false }
