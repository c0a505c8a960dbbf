fields:
  lair.lost: { type: boolean, input: true, default: false }
  turf:
    type: integer
    formula: "lair.lost ? 0 : countCopies(copy.type == 'claim' && copy.fields.turf)"
    max: 6

contentTypes:
  claim:
    nameFrom: label
    fields:
      turf: { type: boolean, default: false }
      prison: { type: boolean, default: false }
      income: { type: boolean, default: false }
      payoffCoin: { type: integer, default: 0 }
      payoffTargets: { type: enum, values: [none, lower-class, high-class], default: none }
      payoffOperations: { type: set, of: operation, default: [] }
      scaleGang: { type: enum, values: [none, adepts, rooks, rovers, skulks, thugs], default: none }
      trainsGang: { type: boolean, default: false }
    state:
      label: { type: string, default: '' }
      faction: { type: string, default: '' }
      allied: { type: boolean, default: false }
      trainedGang: { type: enum, values: [none, adepts, rooks, rovers, skulks, thugs], default: none }
    effects:
      - target: cohorts.trained
        op: grant
        value: { formula: item.scaleGang }
        when: item.scaleGang != 'none' && !lair.lost
      - target: cohorts.trained
        op: grant
        value: { formula: self.trainedGang }
        when: self.trainedGang != 'none' && !lair.lost
    actions:
      - use: claim-income

constraints:
  - id: turf-limit
    check: countCopies(copy.type == 'claim' && copy.fields.turf) <= 6
    data: { limit: 6 }
  - id: allied-claims
    copies: { type: claim, where: self.allied }
    check: '!item.turf && !(item.id in crewType.claims)'

actions:
  - id: seize-claim
    tags: [claim-work]
    params:
      label: { type: string, default: '' }
      loss: { type: integer, default: 2, min: 0, max: 6 }
    steps:
      - id: claim
        kind: choice
        options: { content: { type: claim, where: '!item.prison && (!item.turf || turf < 6)' } }
        prefer: '(item.id in crewType.claims ? 2 : 0) + (item.turf ? 1 : 0)'
      - id: owner
        kind: choice
        options: { copies: { type: faction } }
        repeat: { min: 0, max: 1 }
        prefer: -self.status
        changes:
          - type: setState
            entry: picked
            key: status
            value: max(-3, picked.self.status - params.loss)
      - id: take
        kind: changes
        changes:
          - type: addItem
            entry:
              item: steps.claim.picked
              state:
                label: params.label
                faction: >-
                  has(steps.owner) && size(steps.owner.picked) > 0 ? steps.owner.picked[0] : ''

  - id: claim-income
    tags: [claim-work]
    available: item.income && !lair.lost
    results: [earned, nothing]
    steps:
      - id: pool
        kind: roll
        tags: [tier-roll]
        parts:
          - { dice: (tier)d6kh1, ifEmpty: 2d6kl1 }
      - { id: dry, kind: outcome, when: steps.pool.total <= heat.current, result: "'nothing'" }
      - id: bank
        kind: changes
        changes:
          - { type: adjust, field: coin.current, by: steps.pool.total - heat.current }
      - id: overflowing
        kind: outcome
        when: coin.current + steps.pool.total - heat.current > coin.max
        result: "'earned'"
        data: { coinToShareOut: coin.current + steps.pool.total - heat.current - coin.max }
      - { id: done, kind: outcome, result: "'earned'" }

  - id: relocate-lair
    tags: [downtime]
    available: upgrades.lair.hidden > 0
    steps:
      - id: move
        kind: changes
        changes:
          - { type: set, field: coin.current, value: coin.current - tier }
