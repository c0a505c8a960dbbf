fields:
  allies: { type: integer, formula: "countCopies(copy.type == 'faction' && copy.state.status == 3)" }
  war.factions:
    type: integer
    formula: countCopies(copy.type == 'faction' && copy.state.status == -3)
  war.active: { type: boolean, formula: war.factions > 0 }
  war.holdLost: { type: boolean, formula: war.active }
  war.tierLost: { type: boolean, formula: war.holdLost && hold == 'weak' }

effects:
  - { id: war-tier, target: tier, op: add, value: -1, when: war.tierLost }
  - { id: war-tier-floor, target: tier, op: atLeast, value: 0, when: war.tierLost }

contentTypes:
  faction:
    nameFrom: label
    fields:
      tier: { type: integer, required: true, min: 0, max: 6 }
      hold: { type: enum, values: [strong, weak], required: true }
    state:
      label: { type: string, default: '' }
      status: { type: integer, default: 0, min: -3, max: 3 }
      tier: { type: integer, default: item.tier, min: 0, max: 6 }
      weakHold: { type: boolean, default: item.hold == 'weak' }
    actions:
      - use: faction-status

# A setting's own factions are on every crew's sheet.
standardCopies:
  - { type: faction, where: item.id != @factions.faction }

actions:
  - id: add-faction
    tags: [faction-work]
    params:
      label: { type: string }
      tier: { type: integer, default: 1, min: 0, max: 6 }
      weakHold: { type: boolean, default: false }
      status: { type: integer, default: 0, min: -3, max: 3 }
    steps:
      - id: record
        kind: changes
        changes:
          - type: addItem
            entry:
              item: '@factions.faction'
              state:
                label: params.label
                tier: params.tier
                weakHold: params.weakHold
                status: params.status

  - id: faction-status
    tags: [basic]
    params:
      by: { type: integer, min: -6, max: 6 }
    steps:
      - id: shift
        kind: changes
        changes:
          - type: setState
            entry: self
            key: status
            value: max(-3, min(3, self.status + params.by))

  # Apart from creation, because the GM names these factions once the crew is known.
  - id: first-ties
    tags: [faction-work]
    available: >-
      !character.creating && tier == 0
      && countCopies(copy.type == 'faction' && copy.state.status != 0) == 0
    params:
      landlord: { type: string, default: Owners of the hunting grounds }
      tribute: { type: integer, min: 0, max: 2 }
      helper: { type: string, default: Backers of an upgrade }
      repay: { type: boolean, default: false }
      victim: { type: string, default: Victims of an upgrade }
      mollify: { type: boolean, default: false }
      friend: { type: string, default: Friends of your contact }
      foe: { type: string, default: Enemies of your contact }
      intense: { type: boolean, default: false }
    steps:
      - id: record
        kind: changes
        changes:
          - type: set
            field: coin.current
            value: coin.current - params.tribute - count([params.repay, params.mollify], true)
          - type: addItem
            forEach: '[0, 1, 2, 3, 4]'
            entry:
              item: '@factions.faction'
              state:
                label: '[params.landlord, params.helper, params.victim, params.friend, params.foe][x]'
                tier: 1
                status: >-
                  [params.tribute - 1, params.repay ? 2 : 1, params.mollify ? -1 : -2,
                  params.intense ? 2 : 1, params.intense ? -2 : -1][x]
