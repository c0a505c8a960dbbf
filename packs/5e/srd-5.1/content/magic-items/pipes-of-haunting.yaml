id: magic-items.pipes-of-haunting
type: magicItem
tags: [magic]
fields: { rarity: uncommon, maxCharges: 3, recharge: 1d3 }
state:
  charges: { type: integer, min: 0, max: item.maxCharges, default: item.maxCharges }
actions:
  - id: play
    tags: [consumable]
    available: self.charges > 0
    participants: { target: { fields: target } }
    results: { bands: refusal }
    steps:
      - { id: unable, kind: outcome, when: conditions.incapacitated, result: life.unable }
      - id: power
        kind: action
        use: item-power
        params: { save: "'wis'", dc: 15, condition: '@conditions.frightened', charges: 1 }
        participants: { target: participants.target }
