id: magic-items.wand-of-magic-missiles
type: magicItem
tags: [magic]
fields: { kind: wand, rarity: uncommon, maxCharges: 7, recharge: 1d6 + 1, whenSpent: may-break }
state:
  charges: { type: integer, min: 0, max: item.maxCharges, default: item.maxCharges }
actions:
  - id: magic-missile
    tags: [consumable]
    available: self.charges > 0
    params: { charges: { type: integer, default: 1, min: 1, max: 'min(9, self.charges)' } }
    participants: { target: { fields: target } }
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - id: cast
        kind: action
        use: item-spell
        params: { spell: '@spells.magic-missile', slot: params.charges, charges: params.charges }
        participants: { target: participants.target }
