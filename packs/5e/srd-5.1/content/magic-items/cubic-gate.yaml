id: magic-items.cubic-gate
type: magicItem
tags: [magic]
fields: { rarity: legendary, maxCharges: 3, recharge: 1d3 }
state:
  charges: { type: integer, min: 0, max: item.maxCharges, default: item.maxCharges }
actions:
  - id: gate
    tags: [consumable]
    available: self.charges > 0
    participants: { target: { fields: target } }
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - id: cast
        kind: action
        use: item-spell
        params: { spell: '@spells.gate', charges: 1 }
        participants: { target: participants.target }
  - id: plane-shift
    tags: [consumable]
    available: self.charges > 0
    participants: { target: { fields: target } }
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - id: cast
        kind: action
        use: item-spell
        params: { spell: '@spells.plane-shift', dc: 17, charges: 1 }
        participants: { target: participants.target }
