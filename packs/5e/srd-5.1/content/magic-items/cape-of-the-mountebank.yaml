id: magic-items.cape-of-the-mountebank
type: magicItem
tags: [magic]
fields: { rarity: rare, maxCharges: 1, recharge: 1 }
state:
  charges: { type: integer, min: 0, max: item.maxCharges, default: item.maxCharges }
actions:
  - id: dimension-door
    tags: [consumable]
    available: self.equipped && self.charges > 0
    participants: { target: { fields: target } }
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - id: cast
        kind: action
        use: item-spell
        params: { spell: '@spells.dimension-door', charges: 1 }
        participants: { target: participants.target }
