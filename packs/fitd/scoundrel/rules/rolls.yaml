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
resultBands:
  action:
    value: >-
      max(0, min(3, roll.tallies.resultLevel + (roll.total <= 3 ? 0 : roll.total <= 5 ? 1
      : roll.empty || count(roll.faces, 6) < 2 ? 2 : 3)))
    bands:
      - { id: critical, when: roll.value >= 3 }
      - { id: success, when: roll.value >= 2 }
      - { id: partial, when: roll.value >= 1 }
      - { id: failure, when: true }
  # The same levels in other words: an asset has a quality, and resisting never fails.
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
      - { id: critical, when: roll.value >= 3 }
      - { id: success, when: roll.value >= 2 }
      - { id: partial, when: roll.value >= 1 }
      - { id: failure, when: true }

actions:
  - id: action-roll
    tags: [basic]
    params:
      rating: { type: id, of: field, where: "'rating' in item.tags" }
      downtime: { type: boolean, default: false }
      ignoreHarm: { type: boolean, default: false }
    participants:
      helper: { max: 1 }
    results: { bands: action }
    steps:
      # Pushing for an ability also buys one of the usual benefits, so it isn't paid twice.
      - id: setup
        kind: branch
        cases:
          - when: true
            flags:
              pushes: >-
                max(situational.pushAbility ? 1 : 0,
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
      - id: help
        kind: changes
        when: situational.assist && size(participants.helper) > 0
        to: helper
        changes:
          - { type: adjust, field: stress.current, by: 1 }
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
        bands: action
        tags: [fortune-roll]
        parts:
          - { dice: (params.dice)d6kh1, ifEmpty: 2d6kl1 }
      - { id: done, kind: outcome, result: steps.pool.band }

  - id: flashback
    tags: [score]
    params:
      stress: { type: integer, min: 0 }
      downtime: { type: boolean, default: false }
    steps:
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
    steps:
      - id: strain
        kind: changes
        changes:
          - { type: adjust, field: stress.current, by: params.cost + params.extra }

  - id: new-score
    tags: [score]
    steps:
      - id: refresh
        kind: changes
        changes:
          - { type: set, field: armor.standard, value: false, when: armor.standard }
          - { type: set, field: armor.heavy, value: false, when: armor.heavy }
          - { type: set, field: armor.special, value: false, when: armor.special }
          - { type: set, field: foresight.used, value: 0, when: foresight.used > 0 }
          - { type: equip, copies: { type: gear, where: self.equipped }, equipped: false }
          - { type: equip, copies: { type: creation, where: self.equipped }, equipped: false }
